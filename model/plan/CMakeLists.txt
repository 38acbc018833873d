target_sources(stackwright_model PRIVATE Change.cpp)
