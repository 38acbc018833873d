#pragma once

#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"

class QGridLayout;
class QScrollArea;

namespace sw {

class VariableField;

/// A field for each of the file's variables, those that need a value first.
class VariablesPane final : public Pane {
    Q_OBJECT

public:
    explicit VariablesPane(const Studio &studio);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    /// In as many columns as fit, since the pane is wide and low.
    void arrange();
    void load(bool opened);
    void rebuild(const QList<VariableSummary> &variables);

    StackSession *m_session;
    QScrollArea *m_area;
    QGridLayout *m_grid = nullptr;
    int m_columns = 0;
    QList<VariableField *> m_fields;
};

} // namespace sw
