target_sources(stackwright_gui PRIVATE
    CodeView.cpp Completer.cpp Completions.cpp CursorContext.cpp DocumentMirror.cpp FindBar.cpp Gutter.cpp
    Highlighter.cpp LineEdits.cpp LineScanner.cpp ModuleEditor.cpp Places.cpp ProblemsPane.cpp YamlPane.cpp)
