target_sources(stackwright_gui PRIVATE
    Banner.cpp
    Buttons.cpp
    Label.cpp
    Pane.cpp
    Question.cpp
    RowDelegate.cpp
    RowView.cpp)
