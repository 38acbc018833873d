set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOMOC ON)
# The moc of Qt 6.4 cannot parse the C++20 headers of libstdc++, and does not need to find them.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+/")
set(CMAKE_AUTORCC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

include_directories("${PROJECT_SOURCE_DIR}")
add_compile_definitions(QT_NO_FOREACH STACKWRIGHT_VERSION="${PROJECT_VERSION}")

if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj $<$<BOOL:${STACKWRIGHT_WERROR}>:/WX>
                        $<$<CXX_COMPILER_ID:Clang>:-Wno-missing-field-initializers>)
else()
    # Tables name only the members that differ from their defaults.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${STACKWRIGHT_WERROR}>:-Werror>)
endif()

if(WIN32)
    # libssh2.h brings in windows.h.
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
    # The limits on nesting assume more stack than the 1 MiB that Windows gives.
    add_link_options("$<IF:$<BOOL:${MSVC}>,/STACK:16777216,-Wl$<COMMA>--stack=16777216>")
endif()

# Under clang, libstdc++ 12's own std::stable_sort trips a deprecation warning.
include(CheckCXXSourceCompiles)
check_cxx_source_compiles("#include <version>\nstatic_assert(_GLIBCXX_RELEASE == 12);\nint main() {}" HAS_LIBSTDCXX_12)
if(HAS_LIBSTDCXX_12)
    add_compile_options(-Wno-deprecated-declarations)
endif()

if(STACKWRIGHT_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
    # What libFuzzer steers by. It costs little, and saves a third build.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table)
    endif()
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # Without a timestamp in the precompiled header, ccache can reuse what was built on it.
    add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
    find_program(STACKWRIGHT_LLD ld.lld-19)
    if(STACKWRIGHT_LLD)
        add_link_options("--ld-path=${STACKWRIGHT_LLD}")
    endif()
endif()

find_program(STACKWRIGHT_CCACHE ccache)
if(STACKWRIGHT_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime "${STACKWRIGHT_CCACHE}")
endif()

# One header, precompiled without and with widgets, so that the lower layers never see them.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/precompiled.cpp" CONTENT "")
foreach(module Core Widgets)
    add_library(pch_${module} OBJECT "${PROJECT_BINARY_DIR}/precompiled.cpp")
    set_target_properties(pch_${module} PROPERTIES AUTOMOC OFF)
    target_link_libraries(pch_${module} PRIVATE Qt6::${module})
    target_precompile_headers(pch_${module} PRIVATE "${CMAKE_CURRENT_LIST_DIR}/Precompiled.h")
endforeach()

# stackwright_precompile(TARGET Core|Widgets)
function(stackwright_precompile target module)
    # CMake 3.25 does not run moc again when a subfolder adds a source to the target.
    file(GLOB_RECURSE lists "${CMAKE_CURRENT_SOURCE_DIR}/CMakeLists.txt")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lists})
    # Only clang accepts a header that was precompiled with fewer definitions than its user has.
    if(WIN32)
        target_precompile_headers(${target} PRIVATE "${PROJECT_SOURCE_DIR}/cmake/Precompiled.h")
    elseif(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
        target_precompile_headers(${target} REUSE_FROM pch_${module})
        get_target_property(type ${target} TYPE)
        if(type STREQUAL "EXECUTABLE")
            # CMake would compile an executable as PIE, which does not match the header's PIC.
            target_compile_options(${target} PRIVATE -fPIC)
        endif()
    endif()
endfunction()
