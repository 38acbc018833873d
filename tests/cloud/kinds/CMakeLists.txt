set(suites StorageTest ImageTest RoutingTest CredentialTest ServerStatusTest)
stackwright_suites(cloud_tests ${suites})
stackwright_lab_suites(cloud_tests ${suites})
target_sources(cloud_tests PRIVATE KindSuite.h)
