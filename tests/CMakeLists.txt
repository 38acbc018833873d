add_subdirectory(support)

# stackwright_test_program(NAME Core|Widgets LIBRARY...): one of the few test binaries.
function(stackwright_test_program name module)
    add_executable(${name} "${PROJECT_SOURCE_DIR}/tests/support/main.cpp")
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    stackwright_precompile(${name} ${module})
endfunction()

# Suites that compile anywhere, but are not run everywhere.
set(disabled_suites)
if(APPLE OR WIN32)
    # One expects the folders of Linux, and the other that there is no keychain.
    list(APPEND disabled_suites CloudConfigTest GeneratedKeyTest)
endif()
if(WIN32)
    # These expect the modes, links and absolute paths of POSIX.
    list(APPEND disabled_suites LocalFileTest TofuAnswersTest)
endif()

# stackwright_suites(PROGRAM SUITE...): compiles each SUITE.cpp into PROGRAM and makes it a test.
function(stackwright_suites program)
    foreach(suite ${ARGN})
        cmake_path(GET suite FILENAME name)
        target_sources(${program} PRIVATE ${suite}.cpp)
        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT "QT_QPA_PLATFORM=offscreen")
        if(name IN_LIST disabled_suites)
            set_tests_properties(${name} PROPERTIES DISABLED ON)
        endif()
    endforeach()
endfunction()

# stackwright_lab_test(NAME GROUP SECONDS COMMAND...): a test inside the lab, for the ctest preset GROUP.
function(stackwright_lab_test name group seconds)
    add_test(NAME ${name} CONFIGURATIONS ${group} COMMAND "${PROJECT_SOURCE_DIR}/tests/lab/lab" run ${ARGN})
    set_tests_properties(${name} PROPERTIES LABELS ${group} RUN_SERIAL ON TIMEOUT ${seconds} ENVIRONMENT
                         "STACKWRIGHT_TEST_CLOUD=lab;QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=${seconds}000")
endfunction()

# stackwright_lab_suites(PROGRAM [LONG] SUITE...): runs suites of PROGRAM again, inside the lab and against it.
# Those with LONG take too long for every change, and run with the fault suites.
function(stackwright_lab_suites program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "LONG" "" "")
    set(group lab)
    set(seconds 900)
    if(arg_LONG)
        set(group faults)
        set(seconds 3600)
    endif()
    foreach(name ${arg_UNPARSED_ARGUMENTS})
        stackwright_lab_test(${name}.lab ${group} ${seconds} $<TARGET_FILE:${program}> ${name})
    endforeach()
endfunction()

# stackwright_private_suites(PROGRAM [NO_KEYRING] [LAB] SUITE...): compiles each SUITE.cpp into PROGRAM and
# runs it with a session bus of its own, and a real Secret Service unless NO_KEYRING. With LAB it runs again
# on the lab. Only Linux has such a session.
function(stackwright_private_suites program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "NO_KEYRING;LAB" "" "")
    if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
        return()
    endif()
    set(session bash "${PROJECT_SOURCE_DIR}/tests/services/secrets/private-session")
    if(NOT arg_NO_KEYRING)
        list(APPEND session --keyring)
    endif()
    foreach(name ${arg_UNPARSED_ARGUMENTS})
        target_sources(${program} PRIVATE ${name}.cpp)
        add_test(NAME ${name} COMMAND ${session} $<TARGET_FILE:${program}> ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT "QT_QPA_PLATFORM=offscreen")
        if(arg_LAB)
            stackwright_lab_test(${name}.lab lab 900 ${session} $<TARGET_FILE:${program}> ${name})
        endif()
    endforeach()
endfunction()

foreach(folder model services cloud guests cli gui translations fuzz docs)
    add_subdirectory(${folder})
endforeach()
