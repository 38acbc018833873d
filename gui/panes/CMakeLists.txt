target_sources(stackwright_gui PRIVATE
    Commands.cpp
    DetailsPane.cpp
    GraphPane.cpp
    ListPanes.cpp
    OutputView.cpp
    OutputsPane.cpp
    PlanPane.cpp
    QuotaBars.cpp
    VariableField.cpp
    VariablesPane.cpp
    ZoomControls.cpp)
