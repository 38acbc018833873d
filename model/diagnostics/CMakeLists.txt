target_sources(stackwright_model PRIVATE Diagnostic.cpp Suggestion.cpp)
