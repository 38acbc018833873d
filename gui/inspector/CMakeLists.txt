target_sources(stackwright_gui PRIVATE InspectorPane.cpp)
target_sources(stackwright_gui PRIVATE OutlinePane.cpp)
