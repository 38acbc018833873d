target_sources(stackwright_services PRIVATE Clock.cpp Gate.cpp VirtualClock.cpp Wakeup.cpp)
