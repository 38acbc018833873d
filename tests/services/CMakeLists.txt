stackwright_test_program(services_tests Core stackwright_services Qt6::Sql)

foreach(folder async openstack sandbox secrets ssh clouds machines installers)
    add_subdirectory(${folder})
endforeach()
