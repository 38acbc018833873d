target_sources(stackwright_model PRIVATE
    CatalogKinds.cpp
    CommonFields.cpp
    ComputeKinds.cpp
    DockerKind.cpp
    HostKind.cpp
    Kind.cpp
    KubernetesChecks.cpp
    KubernetesKind.cpp
    Mark.cpp
    NetworkKinds.cpp
    ProvisionKind.cpp
    RoutingKinds.cpp
    SecurityKinds.cpp
    ServerKind.cpp
    VolumeKinds.cpp
    Wire.cpp)
