target_sources(stackwright_services PRIVATE
    AttachmentDriver.cpp
    Driver.cpp
    Errand.cpp
    Lookups.cpp
    NetworkDrivers.cpp
    RestDriver.cpp
    ServerDriver.cpp
    VolumeDriver.cpp
    Watcher.cpp)
