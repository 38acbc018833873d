#pragma once

#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"

namespace sw {

/// What is wrong with the file or the run. Each row leads to its resource and its line.
class ProblemsPane final : public Pane {
    Q_OBJECT

public:
    explicit ProblemsPane(const Studio &studio);

private:
    bool isInText(const Diagnostic &problem) const;
    void select(const Diagnostic &problem) const;
    void jumpTo(const QModelIndex &index) const;

    Studio m_studio;
    Diagnostics m_problems; ///< In the order of the rows.
};

} // namespace sw
