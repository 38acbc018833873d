target_sources(stackwright_gui PRIVATE TopologyPane.cpp)
target_sources(stackwright_gui PRIVATE PalettePane.cpp)
