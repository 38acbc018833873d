target_sources(stackwright_model PRIVATE
    Adoption.cpp
    DoneWork.cpp
    MovedFrom.cpp
    Moves.cpp
    Reconcile.cpp
    TakenIn.cpp)
