if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    message(FATAL_ERROR
        "g++ ${CMAKE_CXX_COMPILER_VERSION} miscompiles coroutines. Install clang 19 and configure afresh:\n"
        "  ${PROJECT_SOURCE_DIR}/packaging/install-dependencies\n"
        "  cmake --fresh -S ${PROJECT_SOURCE_DIR} -B ${PROJECT_BINARY_DIR} -DCMAKE_CXX_COMPILER=clang++-19\n")
endif()
