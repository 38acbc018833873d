target_sources(stackwright_model PRIVATE
    EscapedPairs.cpp QuotingMistakes.cpp ScalarRuns.cpp SourceText.cpp TreeBuilder.cpp UserFile.cpp Yaml.cpp)
