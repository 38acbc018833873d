target_sources(stackwright_gui PRIVATE
    ConversionDialog.cpp
    ConvertFlow.cpp
    ExportDialog.cpp
    ImportWizard.cpp
    ObjectChooser.cpp
    PathField.cpp
    ProjectReader.cpp
    ProjectWindow.cpp
    ReportPane.cpp
    SourceExcerpt.cpp
    SourcePage.cpp)
