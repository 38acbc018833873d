stackwright_test_program(gui_tests Widgets stackwright_gui)
target_sources(gui_tests PRIVATE StudioDriver.cpp)
stackwright_suites(gui_tests GraphLayoutTest GraphViewTest StudioModelsTest StudioRunTest StudioWindowTest ThemeTest)
stackwright_lab_suites(gui_tests StudioRunTest)

foreach(folder clouds live run editor inspector canvas)
    add_subdirectory(${folder})
endforeach()
