target_sources(gui_tests PRIVATE CloudsDriver.cpp ../../services/clouds/FakeKeystone.cpp
               ../../services/openstack/MockServer.cpp)
stackwright_suites(gui_tests CloudCatalogTest)
stackwright_private_suites(gui_tests CloudsDialogTest)
stackwright_private_suites(gui_tests LAB SavedCloudTest)
stackwright_private_suites(gui_tests NO_KEYRING SignInDialogTest)
set_source_files_properties(SavedCloudTest.cpp TARGET_DIRECTORY gui_tests
                            PROPERTIES COMPILE_DEFINITIONS STACKWRIGHT_PROGRAM="$<TARGET_FILE:stackwright>")
