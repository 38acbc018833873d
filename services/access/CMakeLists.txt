target_sources(stackwright_services PRIVATE
    AnsibleInventory.cpp ExportFiles.cpp HostExport.cpp SshConfig.cpp StackMachines.cpp)
