target_sources(stackwright_gui PRIVATE
    CloudAccounts.cpp
    CloudCatalog.cpp
    CloudForm.cpp
    CloudPage.cpp
    CloudsDialog.cpp
    Fields.cpp
    ImportPage.cpp
    PassphraseDialog.cpp
    SignInDialog.cpp
    StatePassphraseDialog.cpp
    Verdict.cpp)
