add_library(stackwright_cli STATIC CommandLine.cpp Version.cpp)
target_link_libraries(stackwright_cli
    PUBLIC stackwright_services
    PRIVATE OpenSSL::Crypto LibYaml::LibYaml libssh2::libssh2)
stackwright_precompile(stackwright_cli Core)

# Each folder uses only those before it.
foreach(folder terminal arguments render commands reference)
    add_subdirectory(${folder})
endforeach()

add_executable(stackwright main.cpp)
target_link_libraries(stackwright PRIVATE stackwright_cli stackwright_translations)
stackwright_precompile(stackwright Core)
