target_sources(stackwright_services PRIVATE DiskFile.cpp LocalFiles.cpp LocalWork.cpp RandomValues.cpp)
