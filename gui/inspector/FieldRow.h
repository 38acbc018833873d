#pragma once

#include "gui/inspector/Choices.h"
#include "gui/inspector/FieldModel.h"

#include <QWidget>

class QBoxLayout;
class QToolButton;

namespace sw {

class BlockEdit;
class Disclosure;
class Label;
class RuleTable;
class StepList;
class Switch;
class ValueEdit;

/// The widgets for one row of a FieldModel, above those of the rows beneath it.
class FieldRow final : public QWidget {
    Q_OBJECT

public:
    FieldRow(FieldModel *model, const QModelIndex &index, const Choices *choices);

    QModelIndex index() const { return m_index; }
    const QString &name() const { return m_name; }
    /// Null unless it is a section.
    Disclosure *disclosure() const { return m_disclosure; }
    /// Where the rows beneath it go.
    QBoxLayout *parts();
    /// Its own editors, in order.
    QWidgetList tabStops() const;

    void refresh();
    void finishTyping();
    // Each of these presses the row's button, and says whether it has one.
    bool toggleExpression();
    bool remove();
    bool expand();

private:
    QWidget *makeEditor(const Property &property);
    void makePairAdder();
    void makeButtons(const Property &property, QBoxLayout *line);
    void arrange(const Property &property, QWidget *editor);
    void showProblems(const Property &property);

    FieldModel *m_model;
    QPersistentModelIndex m_index;
    const Choices *m_choices;
    QString m_name;
    QBoxLayout *m_column;
    QBoxLayout *m_parts = nullptr;
    Label *m_label = nullptr;
    Label *m_impact = nullptr;
    Label *m_problems = nullptr;
    ValueEdit *m_key = nullptr;
    ValueEdit *m_line = nullptr;
    BlockEdit *m_block = nullptr;
    Switch *m_switch = nullptr;
    RuleTable *m_rules = nullptr;
    StepList *m_steps = nullptr;
    Disclosure *m_disclosure = nullptr;
    QWidget *m_addRecord = nullptr;
    QToolButton *m_expression = nullptr;
    QToolButton *m_expand = nullptr;
    QToolButton *m_conceal = nullptr;
    QToolButton *m_remove = nullptr;
    bool m_faulty = false;
};

/// Problems as a few lines of text, each with its next step.
void showDiagnostics(Label *label, const Diagnostics &problems);

} // namespace sw
