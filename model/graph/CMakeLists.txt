target_sources(stackwright_model PRIVATE Precedence.cpp)
