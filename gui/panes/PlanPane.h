#pragma once

#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"

namespace sw {

class Label;
class QuotaBars;
class RowView;

/// The review: totals first, then each change with its reason, its effect and its fields.
class PlanPane final : public Pane {
    Q_OBJECT

public:
    explicit PlanPane(const Studio &studio);

private:
    void refresh();
    void load();

    Studio m_studio;
    RowModel m_model;
    RowView *m_view;
    Label *m_heading;
    Label *m_target;
    Label *m_local = nullptr;
    Label *m_exceeded = nullptr;
    QuotaBars *m_quotas = nullptr;
    QMap<Action, Label *> m_totals;
    QMap<Effect, Label *> m_effects;
};

} // namespace sw
