target_sources(stackwright_services PRIVATE
    Creation.cpp
    Inspection.cpp
    MachinePlanning.cpp
    MachineWorker.cpp
    Marking.cpp
    Progress.cpp
    Redactor.cpp
    Refresh.cpp
    Rehearsal.cpp
    Reports.cpp
    Run.cpp
    SafetyCopy.cpp
    SavedPlan.cpp
    Scheduler.cpp
    Site.cpp
    StepWorker.cpp
    Workspace.cpp)
