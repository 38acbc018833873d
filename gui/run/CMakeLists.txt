target_sources(stackwright_gui PRIVATE TimelinePane.cpp)
target_sources(stackwright_gui PRIVATE HistoryPane.cpp)
