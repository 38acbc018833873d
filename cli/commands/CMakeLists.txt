target_sources(stackwright_cli PRIVATE Changing.cpp Commands.cpp Confirmation.cpp Context.cpp Offline.cpp SignIn.cpp Stored.cpp)
