stackwright_suites(services_tests DataKeyTest)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_sources(services_tests PRIVATE KeychainTest.cpp)
    set(session bash "${CMAKE_CURRENT_SOURCE_DIR}/private-session")
    add_test(NAME KeychainTest COMMAND ${session} --keyring $<TARGET_FILE:services_tests> KeychainTest)
    add_test(NAME NoKeychainTest COMMAND ${session} $<TARGET_FILE:services_tests> NoKeychainTest)
    set_tests_properties(KeychainTest NoKeychainTest PROPERTIES TIMEOUT 300)
endif()
