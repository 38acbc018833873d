target_sources(stackwright_services PRIVATE Language.cpp)
