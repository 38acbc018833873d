target_sources(stackwright_cli PRIVATE
    Changing.cpp Commands.cpp Confirmation.cpp Context.cpp Converting.cpp Export.cpp Importing.cpp Offline.cpp Passphrases.cpp SignIn.cpp Ssh.cpp
    Choosing.cpp CloudImporting.cpp StackExport.cpp StateEdits.cpp Stored.cpp)
