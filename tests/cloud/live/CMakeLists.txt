set(suites MovesTest)
stackwright_suites(cloud_tests ${suites})
stackwright_lab_suites(cloud_tests ${suites})
