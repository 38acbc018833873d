# Runs before project(). g++ 12, Debian 12's default, miscompiles coroutines.
if(CMAKE_HOST_LINUX AND NOT CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX} AND NOT CMAKE_TOOLCHAIN_FILE)
    find_program(STACKWRIGHT_CLANG NAMES clang++-19 clang++-20 clang++-21)
    if(STACKWRIGHT_CLANG)
        set(CMAKE_CXX_COMPILER "${STACKWRIGHT_CLANG}" CACHE FILEPATH "C++ compiler")
    endif()
endif()
