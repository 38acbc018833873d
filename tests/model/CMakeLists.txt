stackwright_test_program(model_tests Core)

foreach(folder language planning modules editing convert)
    add_subdirectory(${folder})
endforeach()
