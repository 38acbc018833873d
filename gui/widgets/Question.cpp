#include "gui/widgets/Question.h"

#include "gui/theme/StudioStyle.h"
#include "gui/widgets/Label.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace sw {

Question::Question(const Content &content, QWidget *parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Confirm"));
    auto *words = new QVBoxLayout;
    words->setSpacing(12);
    words->addStrut(26 * fontMetrics().height());
    words->addWidget(Label::wrapped(content.title, Tone::Plain, TextStyle::Heading));
    words->addWidget(Label::wrapped(content.text, Tone::Muted));
    auto *facts = new QFormLayout;
    facts->setHorizontalSpacing(16);
    facts->setVerticalSpacing(4);
    for (const auto &[name, value] : content.facts)
        facts->addRow(new Label(name, Tone::Muted), new Label(value, Tone::Plain, TextStyle::Strong));
    words->addLayout(facts);
    for (const RowLine &warning : content.warnings)
        words->addWidget(Label::wrapped(warning.text, warning.tone));
    if (!content.option.isEmpty()) {
        auto *option = new QCheckBox(content.option);
        option->setObjectName("option");
        option->setAccessibleDescription(content.optionHelp);
        auto *offer = new QVBoxLayout;
        offer->setSpacing(2);
        offer->addWidget(option);
        offer->addWidget(Label::wrapped(content.optionHelp, Tone::Muted, TextStyle::Small));
        words->addLayout(offer);
    }

    auto *buttons = new QDialogButtonBox;
    QPushButton *accept = buttons->addButton(content.accept, QDialogButtonBox::AcceptRole);
    QPushButton *decline = buttons->addButton(content.decline, QDialogButtonBox::RejectRole);
    accept->setObjectName("accept");
    StudioStyle::setButtonTone(accept, content.tone);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QLineEdit *typed = nullptr;
    if (!content.phrase.isEmpty()) {
        typed = new QLineEdit;
        Label *prompt = Label::wrapped(tr("To confirm, type “%1”.").arg(content.phrase));
        typed->setObjectName("phrase");
        typed->setAccessibleName(prompt->text());
        accept->setEnabled(false);
        connect(typed, &QLineEdit::textChanged, this,
                [accept, decline, phrase = content.phrase](const QString &text) {
                    accept->setEnabled(text.trimmed() == phrase.trimmed());
                    (accept->isEnabled() ? accept : decline)->setDefault(true);
                });
        auto *field = new QVBoxLayout;
        field->setSpacing(4);
        field->addWidget(prompt);
        field->addWidget(typed);
        words->addLayout(field);
    }
    words->addSpacing(4);
    words->addWidget(buttons);

    auto *glyph = new GlyphLabel(28);
    glyph->setGlyph("warning", content.tone);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(24, 24, 24, 16);
    layout->setSpacing(16);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(glyph, 0, Qt::AlignTop);
    layout->addLayout(words);
    decline->setDefault(true);
    (typed ? static_cast<QWidget *>(typed) : decline)->setFocus();
}

bool Question::isOptionChosen() const
{
    const auto *option = findChild<QCheckBox *>();
    return option && option->isChecked();
}

void Question::addChoice(const QString &name, const QString &text, QObject *receiver,
                         const std::function<void()> &chosen)
{
    QPushButton *button = findChild<QDialogButtonBox *>()->addButton(text, QDialogButtonBox::DestructiveRole);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, &QDialog::reject);
    connect(button, &QPushButton::clicked, receiver, chosen);
}

} // namespace sw
