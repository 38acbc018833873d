# Compiled in every build, so that it keeps up with the code.
add_library(fuzz_targets OBJECT Targets.cpp)
target_link_libraries(fuzz_targets PUBLIC stackwright_services)
stackwright_precompile(fuzz_targets Core)

if(STACKWRIGHT_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE fuzz_targets)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzzer PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    add_test(NAME FuzzSeeds COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/run" --seeds-only)
endif()
