target_sources(stackwright_cli PRIVATE
    Activity.cpp DiagnosticText.cpp GraphText.cpp Json.cpp PlanMarkdown.cpp PlanText.cpp Progress.cpp RunText.cpp
    SchemaJson.cpp SourceLines.cpp StateText.cpp Wording.cpp)
