target_sources(stackwright_gui PRIVATE
    Engine.cpp
    Example.cpp
    Notice.cpp
    Preferences.cpp
    Retry.cpp
    StackSession.cpp)
