stackwright_test_program(model_tests Core)

foreach(folder language planning editing)
    add_subdirectory(${folder})
endforeach()
