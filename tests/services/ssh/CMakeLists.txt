if(TARGET test_sshd)
    target_link_libraries(services_tests PRIVATE test_sshd)
    target_sources(services_tests PRIVATE SshSupport.cpp)
    stackwright_suites(services_tests SshBastionTest SshCommandTest SshConnectTest SshFlowTest SshLoginTest
                       SshUserConfigTest)
    stackwright_private_suites(services_tests SshKeysTest)
endif()
