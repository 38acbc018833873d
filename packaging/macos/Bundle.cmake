# The bundle is put together on installing, so that build/bin is as on Linux. Its program keeps the name
# stackwright-studio, since "Stackwright" and the command line's "stackwright" would be one file.
set(bundle Stackwright.app)
set(documents "${bundle}/Contents/Resources")

set_target_properties(stackwright stackwright-studio PROPERTIES INSTALL_RPATH "@executable_path/../Frameworks")
install(TARGETS stackwright stackwright-studio RUNTIME DESTINATION "${bundle}/Contents/MacOS")
configure_file("${CMAKE_CURRENT_LIST_DIR}/Info.plist.in" Info.plist @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/Info.plist" DESTINATION "${bundle}/Contents")
install(FILES "${CMAKE_CURRENT_LIST_DIR}/stackwright.icns" "${CMAKE_CURRENT_LIST_DIR}/qt.conf" DESTINATION "${documents}")

find_program(STACKWRIGHT_MACDEPLOYQT macdeployqt HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}")
stackwright_require(STACKWRIGHT_MACDEPLOYQT "Qt's macdeployqt")
stackwright_find_qt_folder(STACKWRIGHT_QT_FRAMEWORKS QtSvg.framework/QtSvg lib)
set(STACKWRIGHT_SIGNING_IDENTITY "-" CACHE STRING "Who signs the bundle; with \"-\" it is signed ad hoc")
configure_file("${CMAKE_CURRENT_LIST_DIR}/Deploy.cmake.in" Deploy.cmake @ONLY)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_SYSTEM_NAME "macos-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_DMG_VOLUME_NAME "${PROJECT_NAME}")
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
