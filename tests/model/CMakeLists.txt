stackwright_test_program(model_tests Core)

foreach(folder language planning modules editing)
    add_subdirectory(${folder})
endforeach()
