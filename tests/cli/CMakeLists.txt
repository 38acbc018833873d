stackwright_test_program(cli_tests Core stackwright_cli)
target_sources(cli_tests PRIVATE Project.cpp ../services/clouds/FakeKeystone.cpp ../services/openstack/MockServer.cpp)
target_compile_definitions(cli_tests PRIVATE STACKWRIGHT_PROGRAM="$<TARGET_FILE:stackwright>"
                           STACKWRIGHT_SANITIZED=$<BOOL:${STACKWRIGHT_SANITIZE}>)
add_dependencies(cli_tests stackwright)

stackwright_suites(cli_tests ArgumentsTest TerminalTest ReportTextTest ProgressTest CommandsTest FormatsTest
                   SignInTest StateCommandsTest)
stackwright_suites(cli_tests ConvertingTest LanguageTest PlanFormsTest)

# The Python of macOS has neither PyYAML nor jsonschema.
if(LINUX)
    add_test(NAME SchemaTest COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check_schema.py" $<TARGET_FILE:stackwright>)
    set_tests_properties(SchemaTest PROPERTIES ENVIRONMENT STACKWRIGHT_LANGUAGE=en)
endif()

if(UNIX)
    stackwright_suites(cli_tests ProcessTest)
    target_sources(cli_tests PRIVATE ClusterTest.cpp KillTest.cpp)
    target_link_libraries(cli_tests PRIVATE cloud_support)
    stackwright_lab_suites(cli_tests LONG KillTest)
    stackwright_lab_suites(cli_tests ClusterTest)
endif()

if(TARGET test_sshd)
    target_link_libraries(cli_tests PRIVATE test_sshd)
    target_sources(cli_tests PRIVATE Hosts.cpp)
    stackwright_suites(cli_tests ExportTest ModuleCommandsTest RemoteShellTest)
    stackwright_private_suites(cli_tests ApplyOnHostsTest)
endif()
