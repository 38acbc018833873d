target_sources(stackwright_cli PRIVATE Help.cpp Options.cpp Parser.cpp)
