target_sources(stackwright_gui PRIVATE HistoryPane.cpp TimelineChart.cpp TimelineModel.cpp TimelinePane.cpp)
