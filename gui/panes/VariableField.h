#pragma once

#include "services/exchange/Reports.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace sw {

class Label;

/// One variable: its name, an editor that suits it, and what is wrong with its value.
class VariableField final : public QWidget {
    Q_OBJECT

public:
    VariableField(const VariableSummary &variable, const QString &text);

    /// Whether this field's editor is the right one for the variable.
    bool suits(const VariableSummary &variable) const;
    void describe(const VariableSummary &variable, const Diagnostics &diagnostics);

signals:
    /// The text is empty when no value is given.
    void edited(const QString &name, const QString &text);

private:
    QWidget *makeEditor(const QString &text);

    VariableSummary m_variable;
    QLineEdit *m_line = nullptr;
    QComboBox *m_choice = nullptr;
    Label *m_remark;
    Label *m_note;
};

} // namespace sw
