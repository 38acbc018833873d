target_sources(stackwright_services PRIVATE
    AttachmentDriver.cpp
    BalancerDriver.cpp
    BulkSender.cpp
    DnsDriver.cpp
    Driver.cpp
    Errand.cpp
    HeldObjects.cpp
    Lookups.cpp
    NetworkDrivers.cpp
    ProjectReader.cpp
    QuotaReader.cpp
    RestDriver.cpp
    ServerDriver.cpp
    VolumeDriver.cpp
    Watcher.cpp)
