target_sources(stackwright_model PRIVATE
    Exporter.cpp FlatStack.cpp HclBlock.cpp HeatExport.cpp ProviderTypes.cpp TerraformCode.cpp TerraformExport.cpp
    TerraformImports.cpp VariableUse.cpp)
