target_sources(stackwright_services PRIVATE
    CloudValues.cpp
    Console.cpp
    Drift.cpp
    Inventory.cpp
    Power.cpp
    Reading.cpp
    StoredKeys.cpp
    Survey.cpp
    Visit.cpp)
