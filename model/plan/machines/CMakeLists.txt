target_sources(stackwright_model PRIVATE Installations.cpp MachineWork.cpp ProvisionSteps.cpp)
