target_sources(stackwright_model PRIVATE
    Balancers.cpp
    Change.cpp
    Diff.cpp
    LocalChanges.cpp
    Narrowing.cpp
    Pins.cpp
    Plan.cpp
    Planner.cpp
    Removals.cpp
    Retirement.cpp)

foreach(folder reconcile machines checks steps)
    add_subdirectory(${folder})
endforeach()
