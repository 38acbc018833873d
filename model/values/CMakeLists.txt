target_sources(stackwright_model PRIVATE Cidr.cpp Value.cpp ValueText.cpp)
