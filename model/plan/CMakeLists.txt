target_sources(stackwright_model PRIVATE
    Advice.cpp
    Change.cpp
    Diff.cpp
    Foundations.cpp
    MachineWork.cpp
    MovedFrom.cpp
    Moves.cpp
    Pins.cpp
    Plan.cpp
    Planner.cpp
    ProvisionReview.cpp
    ProvisionSteps.cpp
    Reachability.cpp
    Reconcile.cpp
    Removals.cpp
    Review.cpp
    Steps.cpp)
