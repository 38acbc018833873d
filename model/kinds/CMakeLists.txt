target_sources(stackwright_model PRIVATE
    CatalogKinds.cpp
    CommonFields.cpp
    ComputeKinds.cpp
    Kind.cpp
    Mark.cpp
    NetworkKinds.cpp
    RoutingKinds.cpp
    SecurityKinds.cpp
    ServerKind.cpp
    VolumeKinds.cpp
    Wire.cpp)
