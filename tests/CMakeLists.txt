add_subdirectory(support)

# stackwright_test_program(NAME Core|Widgets LIBRARY...): one of the few test binaries.
function(stackwright_test_program name module)
    add_executable(${name} "${PROJECT_SOURCE_DIR}/tests/support/main.cpp")
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    stackwright_precompile(${name} ${module})
endfunction()

# stackwright_suites(PROGRAM SUITE...): compiles each SUITE.cpp into PROGRAM and makes it a test.
function(stackwright_suites program)
    foreach(suite ${ARGN})
        cmake_path(GET suite FILENAME name)
        target_sources(${program} PRIVATE ${suite}.cpp)
        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT "QT_QPA_PLATFORM=offscreen")
    endforeach()
endfunction()

# stackwright_lab_suites(PROGRAM SUITE...): runs suites of PROGRAM again, inside the lab and against it.
function(stackwright_lab_suites program)
    foreach(name ${ARGN})
        add_test(NAME ${name}.lab CONFIGURATIONS lab
                 COMMAND "${PROJECT_SOURCE_DIR}/tests/lab/lab" run $<TARGET_FILE:${program}> ${name})
        set_tests_properties(${name}.lab PROPERTIES LABELS lab RUN_SERIAL ON TIMEOUT 900
                             ENVIRONMENT "STACKWRIGHT_TEST_CLOUD=lab;QT_QPA_PLATFORM=offscreen")
    endforeach()
endfunction()

foreach(folder model services cloud cli gui)
    add_subdirectory(${folder})
endforeach()
