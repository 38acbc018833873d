#pragma once

#include "gui/panes/Studio.h"

#include <QWidget>

class QBoxLayout;

namespace sw {

/// Several selected resources: a list of them, and what can be done to all at once.
class SelectionSummary final : public QWidget {
    Q_OBJECT

public:
    explicit SelectionSummary(const Studio &studio);

    /// Returns how many there are of each kind, in words.
    QString refresh();

private:
    Studio m_studio;
    RowModel *m_rows;
    QBoxLayout *m_buttons;
};

} // namespace sw
