target_sources(stackwright_model PRIVATE
    Attributes.cpp Builder.cpp Functions.cpp HeatImport.cpp Networking.cpp Parameters.cpp Resources.cpp Servers.cpp
    Software.cpp Term.cpp Translator.cpp Types.cpp Yaql.cpp)
