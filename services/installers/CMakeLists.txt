target_sources(stackwright_services PRIVATE Installation.h DockerContext.cpp Unbuilt.cpp)
