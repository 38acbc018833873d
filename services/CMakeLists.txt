add_library(stackwright_services STATIC)
target_link_libraries(stackwright_services
    PUBLIC stackwright_model Qt6::Network
    PRIVATE Qt6::Sql OpenSSL::Crypto Qt6Keychain::Qt6Keychain libssh2::libssh2)
stackwright_precompile(stackwright_services Core)

# Each folder uses only those before it.
foreach(folder async language platform secrets exchange openstack sandbox ssh state drivers clouds machines local
               installers history engine access live recovery convert)
    add_subdirectory(${folder})
endforeach()

file(GLOB scripts CONFIGURE_DEPENDS installers/scripts/*.sh)
qt_add_resources(stackwright_services scripts PREFIX / BASE "${CMAKE_CURRENT_SOURCE_DIR}/installers" FILES ${scripts})
