target_sources(stackwright_services PRIVATE Conversions.cpp Converted.cpp ConvertedFiles.cpp)
