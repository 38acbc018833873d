#pragma once

#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"

#include <QMimeData>
#include <QPointer>

namespace sw {

class RowView;

/// The stack's outputs. A secret is never shown, but can be copied for a short while.
class OutputsPane final : public Pane {
    Q_OBJECT

public:
    explicit OutputsPane(const Studio &studio);
    ~OutputsPane() override;

private:
    void refresh();
    void copyCurrent();
    void withdrawSecret();

    StackSession *m_session;
    RowModel m_model;
    RowView *m_view;
    QPointer<QMimeData> m_copiedSecret;
    QTimer m_expiry;
};

} // namespace sw
