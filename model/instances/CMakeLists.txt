target_sources(stackwright_model PRIVATE Dependencies.cpp Expander.cpp FieldReader.cpp Lookup.cpp Options.cpp)
