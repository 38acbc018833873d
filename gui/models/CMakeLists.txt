target_sources(stackwright_gui PRIVATE
    DetailRows.cpp
    ReportRows.cpp
    Resource.cpp
    ResourceModel.cpp
    Row.cpp
    RowModel.cpp
    RunModel.cpp
    RunWording.cpp
    Selection.h
    Wording.cpp)
