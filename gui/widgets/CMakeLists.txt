target_sources(stackwright_gui PRIVATE
    Banner.cpp
    Buttons.cpp
    ChoiceCard.cpp
    GroupSelection.cpp
    Label.cpp
    Pane.cpp
    PastRunBar.cpp
    Question.cpp
    RowDelegate.cpp
    RowView.cpp
    WhenInSight.cpp
    WhenSeen.cpp)
