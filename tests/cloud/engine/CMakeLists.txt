set(suites FailuresTest ChangesTest OwnershipTest)
stackwright_suites(cloud_tests ${suites} StateTest)
stackwright_lab_suites(cloud_tests ${suites})
target_sources(cloud_tests PRIVATE EngineSuite.h)
