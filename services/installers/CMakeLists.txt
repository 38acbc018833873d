target_sources(stackwright_services PRIVATE
    Certificates.cpp
    Cluster.cpp
    ClusterAddons.cpp
    ClusterMembers.cpp
    ClusterRollout.cpp
    Docker.cpp
    DockerContext.cpp
    DockerSettings.cpp
    KubeadmConfig.cpp
    Kubernetes.cpp
    NodeChecks.cpp
    NodeMarks.cpp
    Scripts.cpp
    Swarm.cpp)
