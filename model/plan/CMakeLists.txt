target_sources(stackwright_model PRIVATE
    Advice.cpp
    Change.cpp
    Diff.cpp
    Foundations.cpp
    MovedFrom.cpp
    Moves.cpp
    Pins.cpp
    Plan.cpp
    Planner.cpp
    Reconcile.cpp
    Removals.cpp
    Review.cpp
    Steps.cpp)
