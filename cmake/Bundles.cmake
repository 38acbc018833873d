# What `cpack` makes on macOS and Windows: both programs, with all the libraries that they need.
if(NOT APPLE AND NOT WIN32)
    return()
endif()

# stackwright_find_qt_folder(VARIABLE FILE SUFFIX...): Qt's installer, Homebrew and vcpkg each have a layout.
function(stackwright_find_qt_folder variable file)
    find_path(${variable} "${file}" PATH_SUFFIXES ${ARGN} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
              HINTS "${QT6_INSTALL_PREFIX}" ${CMAKE_PREFIX_PATH} ${CMAKE_SYSTEM_PREFIX_PATH})
    stackwright_require(${variable} "Qt's ${file}")
endfunction()

# Each of these sets `documents` to the folder for what is not code.
if(APPLE)
    include("${PROJECT_SOURCE_DIR}/packaging/macos/Bundle.cmake")
else()
    include("${PROJECT_SOURCE_DIR}/packaging/windows/Installer.cmake")
endif()

stackwright_find_qt_folder(STACKWRIGHT_QT_TRANSLATIONS qtbase_de.qm translations translations/Qt6 share/qt/translations)
file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/stackwright_*.ts")
list(TRANSFORM catalogues REPLACE "^.*/stackwright_(.+)\\.ts$" "${STACKWRIGHT_QT_TRANSLATIONS}/qtbase_\\1.qm")
install(FILES ${catalogues} DESTINATION "${documents}/translations" OPTIONAL)
install(FILES LICENSE THIRD-PARTY-NOTICES.md DESTINATION "${documents}")

# Last, since on macOS it signs what is there.
install(SCRIPT "${PROJECT_BINARY_DIR}/Deploy.cmake")

set(CPACK_PACKAGE_VENDOR "${PROJECT_NAME}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "A studio and command line for OpenStack")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
