target_sources(stackwright_model PRIVATE Matcher.cpp Rebuilder.cpp StateEdits.cpp)
