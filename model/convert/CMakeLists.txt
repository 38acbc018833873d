target_sources(stackwright_model PRIVATE Draft.cpp Node.cpp NodeText.cpp RkeImport.cpp Secrets.cpp SourceYaml.cpp Validity.cpp)
add_subdirectory(heat)
add_subdirectory(export)
add_subdirectory(terraform)
