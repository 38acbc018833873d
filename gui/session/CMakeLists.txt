target_sources(stackwright_gui PRIVATE
    Engine.cpp
    Example.cpp
    NewsBatch.cpp
    Notice.cpp
    PlainPasswords.cpp
    Preferences.cpp
    Retry.cpp
    StackSession.cpp
    StackSessionRecovery.cpp
    StackSessionRuns.cpp)
