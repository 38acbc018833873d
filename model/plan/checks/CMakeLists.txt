target_sources(stackwright_model PRIVATE
    Advice.cpp
    Foundations.cpp
    HeldServers.cpp
    Pitfalls.cpp
    Reachability.cpp
    Regions.cpp)
