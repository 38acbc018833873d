# These suites install software on the lab's real guests. They need `lab build --kubernetes`.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

stackwright_test_program(guests_tests Core cloud_support)
target_sources(guests_tests PRIVATE GuestSuite.cpp GuestSuite.h ../cloud/engine/EngineSuite.h)

# stackwright_guest_suites(PROGRAM SUITE...): compiles each SUITE.cpp into PROGRAM, to be run only in the lab.
function(stackwright_guest_suites program)
    foreach(name ${ARGN})
        target_sources(${program} PRIVATE ${name}.cpp)
        add_test(NAME ${name} CONFIGURATIONS guests
                 COMMAND "${PROJECT_SOURCE_DIR}/tests/lab/lab" run $<TARGET_FILE:${program}> ${name})
        set_tests_properties(${name} PROPERTIES LABELS guests RUN_SERIAL ON TIMEOUT 3600
                             ENVIRONMENT "STACKWRIGHT_TEST_CLOUD=lab;QTEST_FUNCTION_TIMEOUT=1500000")
    endforeach()
endfunction()

stackwright_guest_suites(guests_tests ProvisioningTest DockerGuestTest KubernetesGuestTest)
