set(suites AdoptionTest OverlapTest RegionsTest RollingTest SelectionTest)
stackwright_suites(cloud_tests ${suites})
stackwright_lab_suites(cloud_tests AdoptionTest OverlapTest RegionsTest)
target_sources(cloud_tests PRIVATE ChangeSuite.h)
