# stackwright_require(FOUND WHAT): stops with the command that installs WHAT, unless the variable FOUND is true.
function(stackwright_require found what)
    if(NOT ${found} AND (APPLE OR WIN32))
        message(FATAL_ERROR "${what} was not found. This page says how to install it:\n"
                            "  ${PROJECT_SOURCE_DIR}/docs/macos-windows.md\n")
    elseif(NOT ${found})
        message(FATAL_ERROR "${what} was not found. On Debian 12 or 13, run this and configure again:\n"
                            "  ${PROJECT_SOURCE_DIR}/packaging/install-dependencies\n")
    endif()
endfunction()

find_package(Qt6 6.4 COMPONENTS Core Network Sql Widgets Svg Test)
stackwright_require(Qt6_FOUND "Qt 6.4 or later, with SVG,")
find_package(Qt6Keychain)
stackwright_require(Qt6Keychain_FOUND "QtKeychain for Qt 6")
find_package(OpenSSL 3 COMPONENTS Crypto)
stackwright_require(OpenSSL_FOUND "OpenSSL 3")
find_package(ZLIB)
stackwright_require(ZLIB_FOUND "zlib")

# vcpkg has CMake packages for the rest, and no pkg-config.
if(WIN32)
    find_package(yaml CONFIG)
    stackwright_require(yaml_FOUND "libyaml")
    add_library(LibYaml::LibYaml ALIAS yaml)
    find_package(libssh2 1.11.1 CONFIG)
    stackwright_require(libssh2_FOUND "libssh2 1.11.1 or later")
    return()
endif()

find_package(PkgConfig)
stackwright_require(PkgConfig_FOUND "pkg-config")
pkg_check_modules(LibYaml IMPORTED_TARGET yaml-0.1)
stackwright_require(LibYaml_FOUND "libyaml")
add_library(LibYaml::LibYaml ALIAS PkgConfig::LibYaml)

# On Debian 12 the installer builds libssh2 into one of these. Debian 13's and Homebrew's have only a
# pkg-config file.
set(user_cache "$ENV{XDG_CACHE_HOME}")
if(NOT user_cache)
    set(user_cache "$ENV{HOME}/.cache")
endif()
find_package(libssh2 1.11.1 CONFIG QUIET HINTS "${PROJECT_SOURCE_DIR}/.deps/prefix" "${user_cache}/stackwright/deps")
if(NOT libssh2_FOUND)
    pkg_check_modules(SystemLibssh2 IMPORTED_TARGET libssh2>=1.11.1)
    stackwright_require(SystemLibssh2_FOUND "libssh2 1.11.1 or later")
    add_library(libssh2::libssh2 ALIAS PkgConfig::SystemLibssh2)
endif()
