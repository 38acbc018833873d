target_sources(stackwright_gui PRIVATE CloudAccounts.cpp CloudCatalog.cpp)
