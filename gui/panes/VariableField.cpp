#include "gui/panes/VariableField.h"

#include "gui/models/Quoting.h"
#include "gui/widgets/Label.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

#include <limits>

namespace sw {

VariableField::VariableField(const VariableSummary &variable, const QString &text)
    : m_variable(variable), m_remark(new Label({}, Tone::Muted, TextStyle::Small)),
      m_note(Label::wrapped({}, Tone::Muted, TextStyle::Small))
{
    QWidget *editor = makeEditor(text);
    editor->setObjectName("variable:" + variable.name);
    editor->setAccessibleName(variable.name);
    setFocusProxy(editor);
    auto *name = new Label(variable.name, Tone::Plain, TextStyle::Strong);
    name->setBuddy(editor);
    name->setFixedWidth(8 * fontMetrics().height());
    m_remark->setFixedWidth(name->width());
    auto *heading = new QVBoxLayout;
    heading->setSpacing(0);
    heading->addWidget(name);
    heading->addWidget(m_remark);
    heading->addStretch();
    auto *value = new QVBoxLayout;
    value->setSpacing(2);
    value->addWidget(editor);
    value->addWidget(m_note);
    value->addStretch();
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addLayout(heading);
    layout->addLayout(value, 1);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

QWidget *VariableField::makeEditor(const QString &text)
{
    QStringList choices = m_variable.type == u"bool" ? QStringList{"true", "false"} : m_variable.choices;
    if (choices.isEmpty() || m_variable.sensitive) {
        m_line = new QLineEdit;
        m_line->setTextMargins(4, 0, 2, 0);
        m_line->setMaxLength(std::numeric_limits<int>::max());
        m_line->setEchoMode(m_variable.sensitive ? QLineEdit::Password : QLineEdit::Normal);
        m_line->setText(text);
        m_line->setCursorPosition(0);
        connect(m_line, &QLineEdit::textEdited, this,
                [this](const QString &typed) { emit edited(m_variable.name, typed); });
        return m_line;
    }
    choices.prepend({});
    if (!choices.contains(text))
        choices += text;
    m_choice = new QComboBox;
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->addItems(choices);
    m_choice->setCurrentIndex(int(choices.indexOf(text)));
    connect(m_choice, &QComboBox::activated, this,
            [this, choices](int index) { emit edited(m_variable.name, choices[index]); });
    return m_choice;
}

bool VariableField::suits(const VariableSummary &variable) const
{
    return variable.name == m_variable.name && variable.type == m_variable.type
           && variable.sensitive == m_variable.sensitive && variable.choices == m_variable.choices;
}

void VariableField::describe(const VariableSummary &variable, const Diagnostics &diagnostics)
{
    if (m_line)
        m_line->setPlaceholderText(variable.defaultText);
    else
        m_choice->setItemText(0, variable.required ? tr("Choose a value")
                                                   : tr("Default: %1").arg(variable.defaultText));
    m_remark->setText(variable.missing
                          ? tr("Needs a value")
                          : dotted({variable.type, variable.sensitive ? tr("secret") : QString()}));
    m_remark->setTone(variable.missing ? Tone::Warning : Tone::Muted);
    const auto problem = std::ranges::find_if(diagnostics, [&variable](const Diagnostic &diagnostic) {
        return diagnostic.code.endsWith("-variable") && quotesName(diagnostic.message, variable.name);
    });
    m_note->showText(problem == diagnostics.end() ? variable.description : problem->message);
    m_note->setTone(problem == diagnostics.end() ? Tone::Muted : Tone::Danger);
}

} // namespace sw
