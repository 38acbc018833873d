target_sources(stackwright_model PRIVATE Cidr.cpp Durations.cpp Value.cpp ValueText.cpp)
