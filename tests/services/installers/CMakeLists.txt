stackwright_suites(services_tests InstallerFieldsTest)

# These run the installers' shell scripts.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_sources(services_tests PRIVATE StubSite.cpp)
    stackwright_suites(services_tests DockerInstallerTest KubernetesInstallerTest)
endif()
