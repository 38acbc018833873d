target_sources(stackwright_model PRIVATE
    Access.cpp
    AddressFunctions.cpp
    Conversions.cpp
    Cursor.cpp
    EncodingFunctions.cpp
    Evaluator.cpp
    EvaluatorCalls.cpp
    EvaluatorLoops.cpp
    Expression.cpp
    FileFunctions.cpp
    FileQueries.cpp
    Format.cpp
    Functions.cpp
    HashFunctions.cpp
    ListFunctions.cpp
    MapFunctions.cpp
    Meter.cpp
    NumberFunctions.cpp
    Operators.cpp
    Parser.cpp
    PatternFunctions.cpp
    SetFunctions.cpp
    ShellHabits.cpp
    Syntax.cpp
    TemplateFunctions.cpp
    TemplateParser.cpp
    TemplatePieces.cpp
    TextFunctions.cpp
    ValueFunctions.cpp
    YamlFunctions.cpp)

target_link_libraries(stackwright_model PRIVATE ZLIB::ZLIB)
