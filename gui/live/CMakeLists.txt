target_sources(stackwright_gui PRIVATE LivePane.cpp)
