cmake_minimum_required(VERSION 3.25)
include(cmake/ChooseCompiler.cmake)
project(Stackwright VERSION 0.1.0 LANGUAGES CXX)

option(STACKWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
option(STACKWRIGHT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(STACKWRIGHT_UNITY "Compile several files at a time: quicker from nothing, slower after an edit" OFF)
option(BUILD_TESTING "Build the tests" ON)

include(cmake/CheckCompiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/BuildSettings.cmake)

add_subdirectory(translations)
add_subdirectory(model)
add_subdirectory(services)
add_subdirectory(cli)
add_subdirectory(gui)

if(UNIX AND NOT APPLE)
    include(cmake/Install.cmake)
endif()
include(cmake/Bundles.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

if(STACKWRIGHT_UNITY)
    include(cmake/Unity.cmake)
endif()
