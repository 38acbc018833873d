target_sources(gui_tests PRIVATE CanvasDriver.cpp)
stackwright_suites(gui_tests TopologyTest CanvasTest FileFlowTest)
