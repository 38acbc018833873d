target_sources(stackwright_services PRIVATE
    Access.cpp
    ConsoleKeys.cpp
    Crew.cpp
    HostTrust.cpp
    LocalProcess.cpp
    LoginPacer.cpp
    OutputLines.cpp
    Probes.cpp
    Provisioner.cpp
    Routes.cpp
    Shell.cpp
    ShellWrapper.cpp
    SshMachine.cpp
    TerminalCodes.cpp
    Transfers.cpp)
