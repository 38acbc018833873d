set(suites AdoptionTest OverlapTest RegionsTest RollingTest SelectionTest ShopLifeTest)
stackwright_suites(cloud_tests ${suites})
stackwright_lab_suites(cloud_tests AdoptionTest OverlapTest RegionsTest ShopLifeTest)
target_sources(cloud_tests PRIVATE ChangeSuite.h)
