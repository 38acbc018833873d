target_sources(stackwright_gui PRIVATE
    CanvasView.cpp
    CardItem.cpp
    CardParts.cpp
    Diagram.cpp
    EdgeLayer.cpp
    GraphScene.cpp
    LayerAlignment.cpp
    LayerOrder.cpp
    LayeredLayout.cpp)
