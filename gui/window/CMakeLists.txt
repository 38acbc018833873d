target_sources(stackwright_gui PRIVATE
    Docks.cpp
    FileFlow.cpp
    Locator.cpp
    MainWindow.cpp
    Menus.cpp
    Questions.cpp
    Stage.cpp
    StartPage.cpp
    TargetBar.cpp
    Templates.cpp)
