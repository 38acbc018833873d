target_sources(stackwright_gui PRIVATE
    CanvasCommands.cpp
    Connections.cpp
    Export.cpp
    Gestures.cpp
    Minimap.cpp
    NewItems.cpp
    NodeLooks.cpp
    PalettePane.cpp
    Topology.cpp
    TopologyEditor.cpp
    TopologyLayout.cpp
    TopologyPainter.cpp
    TopologyPane.cpp
    TopologyScene.cpp)
