target_sources(stackwright_gui PRIVATE
    Choices.cpp
    EntryEdits.cpp
    EntryHeader.cpp
    FieldForm.cpp
    FieldModel.cpp
    FieldRow.cpp
    InspectorPane.cpp
    PasswordVariables.cpp
    ProblemPlaces.cpp
    SelectionSummary.cpp)

add_subdirectory(properties)
add_subdirectory(editors)
