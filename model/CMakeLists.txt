add_library(stackwright_model STATIC Translation.h)
target_link_libraries(stackwright_model PUBLIC Qt6::Core PRIVATE LibYaml::LibYaml)
stackwright_precompile(stackwright_model Core)

# Each folder uses only those before it.
foreach(folder diagnostics values yaml expressions kinds stack graph instances plan review recovery edit convert)
    add_subdirectory(${folder})
endforeach()
