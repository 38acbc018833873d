target_sources(stackwright_gui PRIVATE
    EntryFields.cpp
    EntryProperties.cpp
    FieldLabels.cpp
    FieldText.cpp
    ModuleProperties.cpp
    PropertyBuilder.cpp
    StepProperties.cpp
    StepTypes.cpp)
