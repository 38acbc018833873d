set(suites FailuresTest ChangesTest OwnershipTest CallsTest GeneratedKeyTest RecoveryTest RehearsalTest)
stackwright_suites(cloud_tests ${suites} StateTest HistoryTest SimulatedStepsTest)
stackwright_lab_suites(cloud_tests ${suites})
target_sources(cloud_tests PRIVATE EngineSuite.h)
target_link_libraries(cloud_tests PRIVATE Qt6::Sql)

stackwright_suites(cloud_tests QuotaTest RandomTest LocalFileTest)
stackwright_lab_suites(cloud_tests QuotaTest)
