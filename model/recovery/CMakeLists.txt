target_sources(stackwright_model PRIVATE Matcher.cpp Recovery.cpp StateEdits.cpp)
