target_sources(stackwright_gui PRIVATE
    CanvasView.cpp
    CardItem.cpp
    Diagram.cpp
    EdgeItem.cpp
    GraphScene.cpp
    LayerAlignment.cpp
    LayerOrder.cpp
    LayeredLayout.cpp)
