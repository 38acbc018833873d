target_sources(stackwright_gui PRIVATE
    Engine.cpp
    Example.cpp
    FileWatcher.cpp
    Notice.cpp
    Preferences.cpp
    StackSession.cpp)
