target_sources(stackwright_services PRIVATE
    AttachmentDriver.cpp
    BulkSender.cpp
    Driver.cpp
    Errand.cpp
    Lookups.cpp
    NetworkDrivers.cpp
    ProjectReader.cpp
    RestDriver.cpp
    ServerDriver.cpp
    VolumeDriver.cpp
    Watcher.cpp)
