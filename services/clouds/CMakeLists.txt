target_sources(stackwright_services PRIVATE
    CloudImport.cpp
    ConnectionCheck.cpp
    Credentials.cpp
    Offerings.cpp
    Openrc.cpp
    SavedClouds.cpp
    ShellWords.cpp)
