#pragma once

#include "gui/inspector/Choices.h"
#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"
#include "gui/widgets/WhenSeen.h"

namespace sw {

class CloudCatalog;
class EntryHeader;
class FieldForm;
class FieldModel;
class SelectionSummary;

/// Edits the selected entry of the file.
class InspectorPane final : public Pane {
    Q_OBJECT

public:
    InspectorPane(const Studio &studio, CloudCatalog *catalog);
    ~InspectorPane() override;

signals:
    /// Asks the window to show this pane.
    void wanted();

private:
    void addCommands();
    void followSelection();
    void refresh();
    void showHelp();

    Studio m_studio;
    Choices m_choices;
    FieldModel *m_model = nullptr;
    Label *m_broken;
    EntryHeader *m_header;
    FieldForm *m_form = nullptr;
    SelectionSummary *m_summary;
    QWidget *m_footer;
    Label *m_help;
    QAction *m_rename = nullptr;
    YamlPath m_renamedTo;
    WhenSeen m_updates;
};

} // namespace sw
