target_sources(stackwright_services PRIVATE Credentials.cpp Offerings.cpp)
