target_sources(stackwright_model PRIVATE
    Address.cpp
    BlockOrder.cpp
    DocumentReader.cpp
    Evaluation.cpp
    ResourceReader.cpp
    StackReader.cpp
    Template.cpp
    VariableType.cpp
    Variables.cpp)
