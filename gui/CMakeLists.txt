add_library(stackwright_gui STATIC)
target_link_libraries(stackwright_gui PUBLIC stackwright_services Qt6::Widgets PRIVATE Qt6::Svg)
stackwright_precompile(stackwright_gui Widgets)

# Each folder uses only those before it.
foreach(folder theme models document session widgets graph panes clouds live run editor inspector outline
               canvas convert window)
    add_subdirectory(${folder})
endforeach()

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE files CONFIGURE_DEPENDS "${resources}/icons/*.svg" "${resources}/templates/*.yaml")
qt_add_resources(stackwright_gui studio PREFIX / BASE "${resources}" FILES ${files} "${resources}/examples/web.yaml")

add_executable(stackwright-studio WIN32 main.cpp)
target_link_libraries(stackwright-studio PRIVATE stackwright_gui stackwright_translations)
stackwright_precompile(stackwright-studio Widgets)
