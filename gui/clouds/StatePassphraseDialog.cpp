#include "gui/clouds/StatePassphraseDialog.h"

#include "gui/clouds/Fields.h"
#include "gui/theme/StudioStyle.h"
#include "gui/widgets/Label.h"
#include "services/secrets/NewKeyAdvice.h"

#include <QBoxLayout>
#include <QDialogButtonBox>

namespace sw {

std::optional<StatePassphraseDialog::Need> StatePassphraseDialog::needIn(const Diagnostics &problems)
{
    for (const Diagnostic &problem : problems) {
        if (problem.severity != Severity::Error)
            continue;
        if (problem.code == u"passphrase-needed")
            return Need::Known;
        if (problem.code == u"passphrase-wrong")
            return Need::Mistyped;
        if (problem.code == u"keychain-unavailable" && problem.hint == newKeyAdvice())
            return Need::New;
    }
    return std::nullopt;
}

StatePassphraseDialog::StatePassphraseDialog(Need need, QWidget *parent)
    : QDialog(parent), m_passphrase(secretField("statePassphrase"))
{
    const bool isNew = need == Need::New;
    setObjectName("statePassphraseDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Passphrase"));
    auto *glyph = new GlyphLabel(28);
    glyph->setGlyph("lock", Tone::Accent);
    auto *words = new QVBoxLayout;
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(24, 24, 24, 16);
    layout->setSpacing(16);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(glyph, 0, Qt::AlignTop);
    layout->addLayout(words);
    words->setSpacing(12);
    words->addStrut(26 * fontMetrics().height());
    words->addWidget(Label::wrapped(isNew ? tr("Choose a passphrase for this state's secrets")
                                          : tr("Give the passphrase of this state's secrets"),
                                    Tone::Plain, TextStyle::Heading));
    words->addWidget(Label::wrapped(
        isNew
            ? tr("No system keychain is available to protect them. The passphrase is stored nowhere and cannot be changed, so keep it safe.")
            : tr("It is kept in memory until the file is closed."),
        Tone::Muted));
    const auto addField = [words](QLineEdit *field, const QString &title) {
        field->setAccessibleName(title);
        field->setPlaceholderText(title);
        words->addWidget(field);
    };
    addField(m_passphrase, tr("Passphrase"));
    QLineEdit *repeated = isNew ? secretField("statePassphraseAgain") : m_passphrase;
    if (isNew)
        addField(repeated, tr("The same again"));
    Label *fault = Label::wrapped({}, Tone::Danger);
    fault->setObjectName("statePassphraseFault");
    words->addWidget(fault);
    fault->showText(need == Need::Mistyped ? tr("That passphrase does not open them.") : QString());

    QPushButton *submit = dialogButton("usePassphrase", tr("Continue"));
    StudioStyle::setButtonTone(submit, Tone::Accent);
    auto *buttons = new QDialogButtonBox;
    buttons->addButton(submit, QDialogButtonBox::AcceptRole);
    buttons->addButton(dialogButton("cancelPassphrase", tr("Cancel")), QDialogButtonBox::RejectRole);
    words->addSpacing(4);
    words->addWidget(buttons);
    submit->setDefault(true);
    submit->setEnabled(false);
    m_passphrase->setFocus();

    const auto refresh = [this, repeated, submit, fault] {
        submit->setEnabled(!passphrase().isEmpty() && repeated->text() == passphrase());
        if (repeated != m_passphrase)
            fault->showText(passphrase().startsWith(repeated->text()) ? QString() : tr("The two differ."));
    };
    connect(m_passphrase, &QLineEdit::textChanged, this, refresh);
    if (isNew)
        connect(repeated, &QLineEdit::textChanged, this, refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QString StatePassphraseDialog::passphrase() const
{
    return m_passphrase->text();
}

} // namespace sw
