set(suites DriftTest MovesTest PowerTest)
stackwright_suites(cloud_tests ${suites} ConsoleTest)
stackwright_lab_suites(cloud_tests ${suites})
target_sources(cloud_tests PRIVATE ../../services/openstack/MockCloud.cpp ../../services/openstack/MockServer.cpp)
