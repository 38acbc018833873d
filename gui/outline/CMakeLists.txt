target_sources(stackwright_gui PRIVATE OutlineDelegate.cpp OutlineModel.cpp OutlinePane.cpp)
