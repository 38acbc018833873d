stackwright_test_program(gui_tests Widgets stackwright_gui cloud_support)
target_sources(gui_tests PRIVATE StudioDriver.cpp)
stackwright_suites(gui_tests GraphLayoutTest GraphViewTest StudioModelsTest StudioRunTest StudioWindowTest ThemeTest)
stackwright_lab_suites(gui_tests StudioRunTest)
stackwright_private_suites(gui_tests LAB JourneyTest)

foreach(folder clouds live run editor inspector canvas tools)
    add_subdirectory(${folder})
endforeach()
