stackwright_suites(services_tests DataKeyTest)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_sources(services_tests PRIVATE KeychainTest.cpp)
    foreach(suite KeychainTest NoKeychainTest)
        add_test(NAME ${suite} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/private-session"
                 $<$<STREQUAL:${suite},KeychainTest>:--keyring> $<TARGET_FILE:services_tests> ${suite}
                 COMMAND_EXPAND_LISTS)
        set_tests_properties(${suite} PROPERTIES TIMEOUT 300)
    endforeach()
endif()
