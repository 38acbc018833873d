target_sources(stackwright_services PRIVATE Database.cpp Journal.cpp StateCodec.cpp StateDirectory.cpp
    StoredResources.cpp)
