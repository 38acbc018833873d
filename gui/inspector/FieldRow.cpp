#include "gui/inspector/FieldRow.h"

#include "gui/inspector/editors/BlockEdit.h"
#include "gui/inspector/editors/RuleTable.h"
#include "gui/inspector/editors/StepList.h"
#include "gui/inspector/editors/Toggles.h"
#include "gui/inspector/editors/ValueEdit.h"
#include "gui/session/PlainPasswords.h"
#include "gui/theme/Icons.h"
#include "gui/widgets/Label.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace sw {
namespace {

/// Holds the parts of a nested value, with a line down its side.
class NestedParts final : public QWidget {
protected:
    void paintEvent(QPaintEvent *) override { QPainter(this).fillRect(1, 0, 1, height(), colors().border()); }
};

bool pressIfOffered(QAbstractButton *button)
{
    if (!button || button->isHidden())
        return false;
    button->click();
    return true;
}

} // namespace

FieldRow::FieldRow(FieldModel *model, const QModelIndex &index, const Choices *choices)
    : m_model(model), m_index(index), m_choices(choices), m_name(model->item(index).name),
      m_column(new QVBoxLayout(this))
{
    setObjectName("row:" + m_name);
    m_column->setContentsMargins({});
    m_column->setSpacing(4);
    const Property &property = model->item(index);
    arrange(property, makeEditor(property));
}

QWidget *FieldRow::makeEditor(const Property &property)
{
    const auto write = [this](const QString &text) { m_model->setData(m_index, text); };
    switch (property.form) {
    case Property::Form::Section:
        m_disclosure = new Disclosure;
        m_disclosure->setText(property.label);
        connect(m_disclosure, &Disclosure::toggled, this,
                [this](bool open) { parts()->parentWidget()->setVisible(open); });
        return m_disclosure;
    case Property::Form::PairAdder:
        makePairAdder();
        return m_line;
    case Property::Form::Line:
    case Property::Form::ItemAdder:
        m_line = new ValueEdit;
        connect(m_line, &ValueEdit::committed, this, write);
        return m_line;
    case Property::Form::Block:
        m_block = new BlockEdit;
        connect(m_block, &BlockEdit::committed, this, write);
        return m_block;
    case Property::Form::Flag:
        m_switch = new Switch;
        connect(m_switch, &Switch::clicked, this, [this, write](bool on) {
            if (m_model->isReadOnly())
                m_switch->setChecked(!on);
            write(on ? "true" : "false");
        });
        return m_switch;
    case Property::Form::Rules:
        return m_rules = new RuleTable(m_model, m_index, m_choices);
    case Property::Form::Steps:
        return m_steps = new StepList(m_model, m_index);
    case Property::Form::RecordAdder: {
        auto *button = new QPushButton(themedIcon("create"), tr("Add"));
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this, [write] { write({}); });
        return m_addRecord = button;
    }
    case Property::Form::Group:
    case Property::Form::Note:
        break;
    }
    return nullptr;
}

void FieldRow::makePairAdder()
{
    m_key = new ValueEdit;
    m_line = new ValueEdit;
    m_key->setPlaceholderText(tr("New key"));
    m_line->setPlaceholderText(tr("Value"));
    const auto add = [this] {
        const QString key = m_key->text().trimmed();
        const QString text = m_line->text();
        if (key.isEmpty() || !m_index.isValid() || m_model->isReadOnly())
            return;
        for (ValueEdit *edit : {m_key, m_line}) {
            edit->showValue({});
            edit->revert();
        }
        m_model->addPair(m_index, key, text);
    };
    connect(m_key, &ValueEdit::confirmed, this, [this] { m_line->setFocus(Qt::TabFocusReason); });
    connect(m_line, &ValueEdit::committed, this, add);
    connect(m_line, &ValueEdit::confirmed, this, [this, add] {
        add();
        m_key->setFocus(Qt::BacktabFocusReason);
    });
}

void FieldRow::arrange(const Property &property, QWidget *editor)
{
    using enum Property::Place;
    auto *line = new QHBoxLayout;
    line->setSpacing(4);
    m_column->addLayout(line);
    const bool narrow = m_line || m_switch || m_addRecord;
    const bool beside = m_disclosure || m_switch || (narrow && property.place != Field);
    if (property.place == Pair) {
        m_key = new ValueEdit;
        connect(m_key, &ValueEdit::committed, this, [this](const QString &key) {
            m_model->setData(m_index, key.trimmed(), FieldModel::KeyRole);
        });
    } else if (!m_disclosure && !(beside && property.place == Item)) {
        const bool atTop = property.place == Field && property.form != Property::Form::Note;
        m_label = new Label({}, atTop ? Tone::Plain : Tone::Muted);
        m_label->setBuddy(editor);
        line->addWidget(m_label);
        if (beside && property.place == Member)
            m_label->setFixedWidth(6 * fontMetrics().height());
    }
    if (m_key) {
        m_key->setObjectName("key:" + m_name);
        m_key->setAccessibleName(tr("Key"));
        line->addWidget(m_key, 1);
    }
    if (property.place == Field && m_label) {
        line->addSpacing(4);
        line->addWidget(m_impact = new Label({}, Tone::Muted, TextStyle::Small), 1);
        m_impact->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    if (beside && !m_switch)
        line->addWidget(editor, 1, m_addRecord ? Qt::AlignLeft : Qt::Alignment());
    else if (!m_key && !m_impact)
        line->addStretch(1);
    makeButtons(property, line);
    if (m_switch)
        line->addWidget(m_switch);
    else if (editor && !beside)
        m_column->addWidget(editor);
    if (editor) {
        editor->setObjectName((m_disclosure ? "section:" : "field:") + m_name);
        editor->setAccessibleName(property.label);
    }
}

void FieldRow::makeButtons(const Property &property, QBoxLayout *line)
{
    const auto add = [&](const QString &name, const QString &glyph, const QString &help, auto act) {
        QToolButton *button = fieldButton(glyph, help);
        button->setObjectName(name + m_name);
        connect(button, &QToolButton::clicked, this, [this, act] {
            if (m_index.isValid())
                act();
        });
        line->addWidget(button);
        return button;
    };
    if (property.isAdder() && !m_addRecord)
        line->addSpacing(24);
    if (property.path.isEmpty() || property.isAdder())
        return;
    const bool isPart = property.place == Property::Place::Item || property.place == Property::Place::Pair;
    if (m_line && property.wrapped == property.path)
        m_expand = add("expand:", "field-details", tr("Show its other fields (Alt+Enter)"),
                       [this] { m_model->expand(m_index); });
    if (m_line && property.input.password)
        m_conceal = add("conceal:", "lock", tr("Move it to a sensitive variable"),
                        [this] { m_model->keepOutOfFile(m_index, QString(m_model->item(m_index).text)); });
    if (isPart || property.place == Property::Place::Field || !m_line) {
        m_remove = add("remove:", isPart ? "close" : "field-reset",
                       isPart ? tr("Remove (Alt+Delete)") : tr("Reset (Alt+Delete)"),
                       [this] { m_model->remove(m_index); });
    }
    if (property.input.expressions && (property.place == Property::Place::Field || m_switch))
        m_expression = add("expression:", "field-expression", tr("Use an expression (Alt+=)"),
                           [this] { toggleExpression(); });
}

QBoxLayout *FieldRow::parts()
{
    if (m_parts)
        return m_parts;
    const bool nested = m_rules || m_steps || m_model->item(m_index).place != Property::Place::Field;
    m_parts = new QVBoxLayout(nested ? new NestedParts : new QWidget);
    m_parts->setContentsMargins(nested ? 10 : 0, m_disclosure ? 4 : 0, 0, 0);
    m_parts->setSpacing(m_disclosure ? 8 : 4);
    m_column->insertWidget(m_column->count() - (m_problems ? 1 : 0), m_parts->parentWidget());
    return m_parts;
}

QWidgetList FieldRow::tabStops() const
{
    QWidgetList stops{m_disclosure, m_key, m_line, m_block, m_switch, m_addRecord};
    stops.removeAll(nullptr);
    return m_rules ? m_rules->tabStops() : m_steps ? m_steps->tabStops() : stops;
}

void FieldRow::refresh()
{
    const Property property = m_model->item(m_index);
    const bool readOnly = m_model->isReadOnly();
    if (m_label)
        m_label->setText(property.label);
    if (m_impact) {
        const bool wanted = property.required && !property.isSet();
        m_impact->setText(wanted ? tr("required") : property.impact.word);
        m_impact->setTone(wanted ? Tone::Warning : property.impact.tone);
    }
    for (QWidget *stop : tabStops())
        stop->setAccessibleDescription(dotted({property.help, property.effect}));
    for (QWidget *button : QWidgetList{m_expand, m_conceal, m_remove, m_expression, m_addRecord}) {
        if (button)
            button->setEnabled(!readOnly);
    }
    if (m_remove && property.place != Property::Place::Item && property.place != Property::Place::Pair)
        m_remove->setHidden(!property.isSet() || property.required
                            || property.path.size() <= property.keptDepth);
    if (m_conceal)
        m_conceal->setVisible(isPlainPassword(property.node));
    if (m_expression)
        m_expression->setIcon(
            themedIcon("field-expression", property.isExpression ? Tone::Accent : Tone::Muted));
    if (m_key)
        m_key->setReadOnly(readOnly);
    if (m_line) {
        m_line->setReadOnly(readOnly);
        m_line->setChoices(m_choices, property.input, m_model->entry());
        m_line->setFaulty(hasErrors(property.problems));
    }
    if (property.form == Property::Form::PairAdder) {
        // Half a pair waits in its editor. The model has text only for one that it has just refused.
        if (!property.text.isEmpty() && m_key->text().isEmpty() && m_line->text().isEmpty() && !m_faulty) {
            m_key->showValue(property.text.section('\n', 0, 0));
            m_line->showValue(property.text.section('\n', 1));
        }
    } else {
        if (m_key)
            m_key->showValue(property.path.last());
        if (m_line) {
            m_line->setPlaceholderText(property.placeholder);
            m_line->showValue(property.text);
        }
    }
    if (m_block) {
        m_block->setReadOnly(readOnly);
        m_block->setChoices(m_choices, property.input, m_model->entry());
        m_block->setPlaceholderText(property.placeholder);
        m_block->showValue(property.text);
    }
    if (m_switch)
        m_switch->setChecked(property.text == u"true");
    if (m_rules)
        m_rules->refresh();
    if (m_steps)
        m_steps->refresh();
    showProblems(property);
}

void FieldRow::showProblems(const Property &property)
{
    const bool wasFaulty = std::exchange(m_faulty, !property.problems.isEmpty());
    if (m_disclosure) {
        m_disclosure->setSummary(property.text);
        if (m_faulty && !wasFaulty)
            m_disclosure->setChecked(true);
        return;
    }
    if (m_faulty && !m_problems) {
        m_column->addWidget(m_problems = Label::wrapped({}, Tone::Danger, TextStyle::Small));
        m_problems->setObjectName("problem:" + m_name);
    }
    if (m_problems)
        showDiagnostics(m_problems, property.problems);
}

void FieldRow::finishTyping()
{
    for (ValueEdit *edit : {m_key, m_line}) {
        if (edit)
            edit->commit();
    }
    if (m_block)
        m_block->commit();
}

bool FieldRow::toggleExpression()
{
    const Property &property = m_model->item(m_index);
    if (m_model->isReadOnly() || !property.input.expressions)
        return false;
    if (property.shaped && m_expression) {
        m_model->toggleExpression(m_index);
    } else if (m_line) {
        m_line->beginExpression();
    } else if (m_block) {
        m_block->setFocus();
        m_block->insertPlainText("${}");
        m_block->moveCursor(QTextCursor::Left);
    }
    return m_expression || m_line || m_block;
}

bool FieldRow::remove()
{
    if (!m_remove && m_line && !m_model->item(m_index).isAdder() && m_model->item(m_index).isSet())
        return m_model->setData(m_index, QString());
    return pressIfOffered(m_remove);
}

bool FieldRow::expand()
{
    return pressIfOffered(m_expand);
}

void showDiagnostics(Label *label, const Diagnostics &problems)
{
    constexpr qsizetype mostShown = 3;
    constexpr qsizetype longest = 240;
    // Each by itself, so that a cloud's long message leaves room for the next step.
    const auto shortened = [](const QString &text) {
        return text.size() > longest ? text.left(longest) + u'…' : text;
    };
    QStringList lines;
    for (const Diagnostic &problem : problems.mid(0, mostShown))
        lines += (shortened(problem.message) + ' ' + shortened(problem.hint)).trimmed();
    lines.removeDuplicates();
    label->showText(lines.join('\n'));
    label->setTone(hasErrors(problems) ? Tone::Danger : Tone::Warning);
}

} // namespace sw
