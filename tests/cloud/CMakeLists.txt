# These suites run on the sandbox, and again on the lab.
add_subdirectory(support)
stackwright_test_program(cloud_tests Core cloud_support)

foreach(folder changes contract convergence engine faults kinds live modules)
    add_subdirectory(${folder})
endforeach()
add_subdirectory(services)
