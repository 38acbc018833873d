target_sources(stackwright_services PRIVATE StateFile.cpp StateKeeper.cpp)
