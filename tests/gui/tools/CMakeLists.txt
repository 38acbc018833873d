# These use the tests' drivers but are no tests: CTest does not run them.
target_sources(gui_tests PRIVATE Screenshots.cpp StudioBenchmark.cpp)
# Screenshots are taken in any language.
target_link_libraries(gui_tests PRIVATE stackwright_translations)
