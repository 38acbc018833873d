#pragma once

#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"

class QScrollArea;

namespace sw {

class VariableField;

/// A field for each of the file's variables, those that need a value first.
class VariablesPane final : public Pane {
    Q_OBJECT

public:
    explicit VariablesPane(const Studio &studio);

private:
    void load(bool opened);
    void rebuild(const QList<VariableSummary> &variables);

    StackSession *m_session;
    QScrollArea *m_area;
    QList<VariableField *> m_fields;
};

} // namespace sw
