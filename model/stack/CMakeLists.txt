target_sources(stackwright_model PRIVATE
    Address.cpp
    AttributeDefaults.cpp
    BlockOrder.cpp
    DocumentReader.cpp
    Evaluation.cpp
    ModuleFile.cpp
    ModuleReader.cpp
    Needs.cpp
    ResourceReader.cpp
    StackReader.cpp
    Template.cpp
    VariableChecks.cpp
    VariableType.cpp
    Variables.cpp)
