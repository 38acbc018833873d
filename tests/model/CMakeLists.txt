stackwright_test_program(model_tests Core)

foreach(folder language planning)
    add_subdirectory(${folder})
endforeach()
