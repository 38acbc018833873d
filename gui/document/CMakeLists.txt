target_sources(stackwright_gui PRIVATE BundledModules.cpp Document.cpp DocumentFile.cpp FileWatcher.cpp Positions.cpp Recovery.cpp)
