# Only programs link this, so a changed translation compiles nothing else.
add_library(stackwright_translations OBJECT)
set_target_properties(stackwright_translations PROPERTIES AUTOMOC OFF)
target_link_libraries(stackwright_translations PRIVATE Qt6::Core)

# Qt's LinguistTools package would do, but Debian ships it with all of Designer.
find_program(STACKWRIGHT_LRELEASE NAMES lrelease lrelease6 lrelease-qt6 NAMES_PER_DIR
             HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" "${QT6_INSTALL_PREFIX}/tools/Qt6/bin")
stackwright_require(STACKWRIGHT_LRELEASE "Qt Linguist's lrelease")

file(GLOB sources CONFIGURE_DEPENDS *.ts)
set(catalogs "")
foreach(source ${sources})
    cmake_path(GET source STEM name)
    set(catalog "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
    add_custom_command(OUTPUT "${catalog}" DEPENDS "${source}" VERBATIM
                       COMMAND "${STACKWRIGHT_LRELEASE}" -silent -nounfinished "${source}" -qm "${catalog}")
    list(APPEND catalogs "${catalog}")
endforeach()
# Uncompressed, a catalog is read in place and costs nothing at start-up.
qt_add_resources(stackwright_translations translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
                 FILES ${catalogs} OPTIONS --no-compress)
