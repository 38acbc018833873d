target_sources(stackwright_model PRIVATE
    QuotingMistakes.cpp ScalarRuns.cpp SourceText.cpp TreeBuilder.cpp UserFile.cpp Yaml.cpp)
