target_sources(stackwright_model PRIVATE
    Access.cpp
    Conversions.cpp
    Cursor.cpp
    Evaluator.cpp
    EvaluatorCalls.cpp
    EvaluatorLoops.cpp
    Expression.cpp
    FileQueries.cpp
    Functions.cpp
    Meter.cpp
    Operators.cpp
    Parser.cpp
    ShellHabits.cpp
    Syntax.cpp
    TemplateParser.cpp
    TemplatePieces.cpp)

add_subdirectory(functions)
