target_sources(stackwright_model PRIVATE Approaches.cpp Dependencies.cpp Expander.cpp FieldReader.cpp Lookup.cpp NamedValues.cpp
    Options.cpp StepTexts.cpp)
