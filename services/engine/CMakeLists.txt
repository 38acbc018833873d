target_sources(stackwright_services PRIVATE
    Creation.cpp
    Inspection.cpp
    MachinePlanning.cpp
    MachineWorker.cpp
    Marking.cpp
    NeededServices.cpp
    Progress.cpp
    QuotaCheck.cpp
    Refresh.cpp
    Rehearsal.cpp
    Run.cpp
    SafetyCopy.cpp
    SavedPlan.cpp
    Site.cpp
    StepWorker.cpp
    Workspace.cpp)
