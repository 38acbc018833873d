target_sources(stackwright_model PRIVATE
    ChangeTree.cpp Clipboard.cpp FileForm.cpp ListEdits.cpp MemberSplicer.cpp Mentions.cpp ModuleKind.cpp
    Renaming.cpp Schema.cpp Sketch.cpp
    Splicer.cpp StackEdits.cpp TextPatch.cpp YamlChange.cpp YamlEditor.cpp YamlLayout.cpp YamlPath.cpp YamlWriter.cpp)
