target_sources(stackwright_services PRIVATE Reports.cpp StackOptions.cpp)
