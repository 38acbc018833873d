target_sources(stackwright_gui PRIVATE
    GroupSelection.cpp
    HistoryPane.cpp
    PastRunBar.cpp
    TimelineChart.cpp
    TimelineModel.cpp
    TimelinePane.cpp
    WhenInSight.cpp)
