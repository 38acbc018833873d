target_sources(stackwright_model PRIVATE
    Balancers.cpp CloudImport.cpp Firewalls.cpp Holdings.cpp Importables.cpp Networking.cpp Servers.cpp
    Transcript.cpp Zones.cpp)
