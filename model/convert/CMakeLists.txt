target_sources(stackwright_model PRIVATE Draft.cpp Node.cpp NodeText.cpp Secrets.cpp SourceYaml.cpp Validity.cpp)
