target_sources(stackwright_gui PRIVATE
    Banner.cpp
    Buttons.cpp
    ChoiceCard.cpp
    Label.cpp
    Pane.cpp
    Question.cpp
    RowDelegate.cpp
    RowView.cpp)
