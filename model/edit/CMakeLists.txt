target_sources(stackwright_model PRIVATE Pending.cpp TextPatch.cpp)
