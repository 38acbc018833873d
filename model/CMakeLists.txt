add_library(stackwright_model STATIC Translation.h)
target_link_libraries(stackwright_model PUBLIC Qt6::Core PRIVATE LibYaml::LibYaml)
stackwright_precompile(stackwright_model Core)

foreach(folder diagnostics values yaml expressions kinds stack instances plan recovery graph edit convert)
    add_subdirectory(${folder})
endforeach()
