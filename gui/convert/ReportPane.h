#pragma once

#include "gui/convert/ConversionReport.h"
#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"

namespace sw {

class Chip;
class RowView;
class SourceExcerpt;

/// What the last import or export left out, with the way to each place. It lasts while its stack is open.
class ReportPane final : public Pane {
    Q_OBJECT

public:
    explicit ReportPane(const Studio &studio);

    void setReport(const ConversionReport &report);
    bool isEmpty() const { return m_entries.isEmpty(); }

signals:
    void emptied();

private:
    struct Entry {
        Row row;
        SourceLocation source;
        OmissionMark inStack;
    };

    QList<Entry> entriesOf(const ConversionReport &report) const;
    Entry selectedEntry() const;
    /// Where the entry is now in the open stack or one of its modules; unknown if nowhere.
    SourceLocation placeInStack(const Entry &entry) const;
    void followSelection();
    void jump();
    void copy() const;

    Studio m_studio;
    RowModel *m_model;
    RowView *m_view;
    SourceExcerpt *m_excerpt;
    Chip *m_verdict;
    Label *m_headline;
    Label *m_summary;
    QAction *m_jump;
    QList<Entry> m_entries;
    QString m_secretFile;
};

} // namespace sw
