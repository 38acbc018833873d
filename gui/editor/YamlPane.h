#pragma once

#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"

namespace sw {

class CodeView;
class DocumentMirror;

/// The file's text.
class YamlPane final : public Pane {
    Q_OBJECT

public:
    explicit YamlPane(const Studio &studio);

signals:
    /// Asks the window to show this pane.
    void wanted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void addTools();
    bool isInSight() const;
    void followSketch();
    void followCursor();
    void followSelection();
    void showSelection();
    void markProblems();
    void jumpTo(const SourceLocation &place);

    Studio m_studio;
    CodeView *m_view;
    DocumentMirror *m_mirror;
    bool m_cursorLeads = false; ///< The cursor has moved, and the selection is yet to follow.
    bool m_selecting = false;
    bool m_revealPending = false;
};

} // namespace sw
