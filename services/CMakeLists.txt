add_library(stackwright_services STATIC)
target_link_libraries(stackwright_services
    PUBLIC stackwright_model Qt6::Network
    PRIVATE Qt6::Sql OpenSSL::Crypto Qt6Keychain::Qt6Keychain)
stackwright_precompile(stackwright_services Core)

foreach(folder async openstack sandbox secrets state drivers engine history clouds live)
    add_subdirectory(${folder})
endforeach()
