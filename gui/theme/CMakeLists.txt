target_sources(stackwright_gui PRIVATE
    Colors.cpp
    Icons.cpp
    StudioStyle.cpp
    Theme.cpp
    Typography.cpp)
