target_sources(stackwright_gui PRIVATE Deployed.cpp LivePane.cpp)
