target_sources(stackwright_gui PRIVATE Document.cpp DocumentFile.cpp FileWatcher.cpp Positions.cpp Recovery.cpp)
