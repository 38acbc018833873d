target_sources(stackwright_model PRIVATE
    Access.cpp CollectionFunctions.cpp Conversions.cpp Cursor.cpp Evaluator.cpp EvaluatorCalls.cpp EvaluatorLoops.cpp
    Expression.cpp FileQueries.cpp
    Format.cpp Functions.cpp Meter.cpp Operators.cpp Parser.cpp ShellHabits.cpp Syntax.cpp TemplateParser.cpp
    TemplatePieces.cpp TextFunctions.cpp ValueFunctions.cpp)
