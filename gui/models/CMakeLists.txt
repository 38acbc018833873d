target_sources(stackwright_gui PRIVATE
    ReportRows.cpp
    Resource.cpp
    ResourceModel.cpp
    Row.cpp
    RowModel.cpp
    Selection.h
    Wording.cpp)
