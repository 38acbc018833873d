#include "gui/clouds/PassphraseDialog.h"

#include "gui/clouds/Fields.h"
#include "gui/clouds/Verdict.h"
#include "gui/theme/StudioStyle.h"
#include "gui/widgets/Label.h"
#include "services/ssh/Keys.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>

namespace sw {

PassphraseDialog::PassphraseDialog(Engine *engine, QString keyFile,
                                   std::shared_ptr<KeyPassphrases> passphrases, QWidget *parent)
    : QDialog(parent), m_engine(engine), m_keyFile(std::move(keyFile)), m_passphrases(std::move(passphrases)),
      m_passphrase(secretField("passphrase")),
      m_remember(new QCheckBox(tr("&Keep it in the system keychain"))),
      m_verdict(new Verdict("passphraseVerdict")), m_submit(dialogButton("unlockKey", tr("Unlock")))
{
    setObjectName("passphraseDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Unlock a key"));
    m_passphrase->setAccessibleName(tr("Passphrase"));
    m_passphrase->setPlaceholderText(tr("Passphrase"));
    m_remember->setObjectName("passphraseRemember");
    auto *buttons = new QDialogButtonBox;
    buttons->addButton(m_submit, QDialogButtonBox::AcceptRole);
    buttons->addButton(dialogButton("cancelUnlock", tr("Back to the plan")), QDialogButtonBox::RejectRole);
    StudioStyle::setButtonTone(m_submit, Tone::Accent);

    auto *glyph = new GlyphLabel(28);
    glyph->setGlyph("kind-keypair", Tone::Accent);
    auto *words = new QVBoxLayout;
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(24, 24, 24, 16);
    layout->setSpacing(16);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(glyph, 0, Qt::AlignTop);
    layout->addLayout(words);
    words->setSpacing(12);
    words->addStrut(26 * fontMetrics().height());
    words->addWidget(Label::wrapped(tr("This run needs a locked SSH key"), Tone::Plain, TextStyle::Heading));
    words->addWidget(Label::wrapped(QDir::toNativeSeparators(m_keyFile), Tone::Plain, TextStyle::Code));
    words->addWidget(Label::wrapped(tr("It stays unlocked until this window closes."), Tone::Muted));
    words->addWidget(m_passphrase);
    words->addWidget(m_remember);
    words->addWidget(m_verdict);
    words->addSpacing(4);
    words->addWidget(buttons);

    m_submit->setDefault(true);
    m_submit->setEnabled(false);
    m_passphrase->setFocus();
    connect(buttons, &QDialogButtonBox::accepted, this, &PassphraseDialog::submit);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_passphrase, &QLineEdit::textChanged, this,
            [this](const QString &text) { m_submit->setEnabled(!text.isEmpty()); });
}

void PassphraseDialog::submit()
{
    if (m_unlocked)
        return accept();
    m_passphrase->setEnabled(false);
    m_submit->setEnabled(false);
    m_verdict->sayWorking(tr("Opening the key…"));
    m_engine->run<Status>(
        [file = m_keyFile, passphrase = m_passphrase->text(), remember = m_remember->isChecked(),
         passphrases = m_passphrases](Clock *) { return unlockKey(file, passphrase, remember, passphrases); },
        this, [this](const Status &status) { conclude(status); });
}

void PassphraseDialog::conclude(const Status &status)
{
    // One that was dismissed meanwhile must not start the run.
    if (!isVisible())
        return;
    m_unlocked = bool(status);
    if (m_unlocked && status.diagnostics().isEmpty())
        return accept();
    m_verdict->sayProblems(status.diagnostics());
    m_submit->setEnabled(true);
    if (m_unlocked) {
        m_remember->setEnabled(false);
        m_submit->setText(tr("Continue"));
        m_submit->setFocus();
    } else {
        m_passphrase->setEnabled(true);
        m_passphrase->setFocus();
        m_passphrase->selectAll();
    }
}

} // namespace sw
