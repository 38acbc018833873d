target_sources(stackwright_gui PRIVATE
    ConsoleLog.cpp
    CopyRow.cpp
    Deployed.cpp
    DriftCard.cpp
    ListPage.cpp
    LivePane.cpp
    LiveSession.cpp
    LiveWording.cpp
    ResourcePage.cpp
    ServerCommands.cpp
    Terminal.cpp)
