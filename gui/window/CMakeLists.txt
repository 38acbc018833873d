target_sources(stackwright_gui PRIVATE
    Docks.cpp
    MainWindow.cpp
    Menus.cpp
    Questions.cpp
    Stage.cpp
    TargetBar.cpp)
