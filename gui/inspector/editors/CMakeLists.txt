target_sources(stackwright_gui PRIVATE
    BlockEdit.cpp
    ChoiceList.cpp
    RuleModel.cpp
    RulePresets.cpp
    RuleTable.cpp
    StepList.cpp
    Toggles.cpp
    TypingGuard.cpp
    ValueEdit.cpp)
