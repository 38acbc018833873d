target_sources(stackwright_model PRIVATE
    AddressFunctions.cpp
    EncodingFunctions.cpp
    FileFunctions.cpp
    Format.cpp
    HashFunctions.cpp
    ListFunctions.cpp
    MapFunctions.cpp
    NumberFunctions.cpp
    PatternFunctions.cpp
    SetFunctions.cpp
    TemplateFunctions.cpp
    TextFunctions.cpp
    ValueFunctions.cpp
    YamlFunctions.cpp)

target_link_libraries(stackwright_model PRIVATE ZLIB::ZLIB)
