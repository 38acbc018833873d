stackwright_suites(gui_tests OutputTest RecoveryViewTest RetryTest RolloutViewTest RunGraphTest RunViewTest)
stackwright_lab_suites(gui_tests RunViewTest)
if(TARGET test_sshd)
    target_link_libraries(gui_tests PRIVATE test_sshd)
    stackwright_suites(gui_tests MachineRunTest)
endif()

stackwright_suites(gui_tests QuotaViewTest)
stackwright_lab_suites(gui_tests QuotaViewTest)
