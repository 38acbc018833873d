target_sources(stackwright_model PRIVATE Value.cpp ValueText.cpp)
