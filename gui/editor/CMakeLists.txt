target_sources(stackwright_gui PRIVATE YamlPane.cpp)
