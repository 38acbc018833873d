target_sources(stackwright_cli PRIVATE Completion.cpp ManPage.cpp)
