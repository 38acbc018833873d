#include "gui/clouds/SignInDialog.h"

#include "gui/clouds/Fields.h"
#include "gui/clouds/Verdict.h"
#include "gui/theme/StudioStyle.h"
#include "gui/widgets/Label.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace sw {
namespace {

Task<Status> signInAndStore(Accounts accounts, CloudConfig config, TypedSecrets typed, bool store,
                            Clock *clock)
{
    const Result<SignedIn> signedIn = co_await signIn(config, typed, accounts.secrets, clock, {});
    if (!signedIn)
        co_return signedIn.diagnostics();
    co_return Status(Done{}, store ? co_await storeSecret(signedIn->config) : Diagnostics());
}

} // namespace

SignInDialog::SignInDialog(Accounts accounts, CloudConfig config, const Diagnostics &failure, QWidget *parent)
    : QDialog(parent), m_accounts(std::move(accounts)), m_config(std::move(config)), m_rows(new QFormLayout),
      m_secret(secretField("signInSecret")),
      m_passcode(textField("signInPasscode", tr("The current code of your authenticator"))),
      m_remember(new QCheckBox(tr("&Keep it in the system keychain"))),
      m_verdict(new Verdict("signInVerdict")), m_submit(dialogButton("signIn", tr("Sign in")))
{
    setObjectName("signInDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Sign in"));
    const bool byCredential = m_config.method == AuthMethod::ApplicationCredential;
    const auto addRow = [this](const QString &title, QWidget *field) {
        auto *label = new Label(title, Tone::Muted);
        label->setBuddy(field);
        label->setMinimumWidth(label->sizeHint().width());
        label->setMinimumHeight(qobject_cast<QLineEdit *>(field) ? field->sizeHint().height() : 0);
        m_rows->addRow(label, field);
    };
    m_rows->setHorizontalSpacing(16);
    m_rows->setVerticalSpacing(8);
    addRow(tr("Address"), Label::wrapped(m_config.keystone()));
    addRow(byCredential ? tr("Credential") : tr("User"), new Label(m_config.loginName()));
    addRow(byCredential ? tr("Secret") : tr("Password"), m_secret);
    addRow({}, m_remember);
    addRow(tr("Passcode"), m_passcode);
    m_remember->setObjectName("signInRemember");

    auto *buttons = new QDialogButtonBox;
    buttons->addButton(m_submit, QDialogButtonBox::AcceptRole);
    buttons->addButton(dialogButton("cancelSignIn", tr("Cancel")), QDialogButtonBox::RejectRole);
    StudioStyle::setButtonTone(m_submit, Tone::Accent);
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
    words->addWidget(Label::wrapped(tr("Sign in to %1").arg(m_config.name), Tone::Plain, TextStyle::Heading));
    words->addLayout(m_rows);
    words->addWidget(m_verdict);
    words->addSpacing(4);
    words->addWidget(buttons);
    m_submit->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &SignInDialog::submit);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_secret, &QLineEdit::textChanged, this, &SignInDialog::refresh);
    connect(m_passcode, &QLineEdit::textChanged, this, &SignInDialog::refresh);
    ask(failure);
    m_remember->setChecked(m_config.saved);
}

void SignInDialog::ask(const Diagnostics &failure)
{
    const WantedSecrets wanted = wantedSecrets(failure);
    m_verdict->sayProblems(wanted ? wanted.refusal : failure);
    if (wanted) {
        m_wanted.secret = m_wanted.secret || wanted.secret;
        m_wanted.passcode = m_wanted.passcode || wanted.passcode || m_config.alwaysPasscode;
    }
    m_rows->setRowVisible(m_secret, m_wanted.secret);
    m_rows->setRowVisible(m_remember, m_wanted.secret && m_config.saved);
    m_rows->setRowVisible(m_passcode, m_wanted.passcode);
    m_passcode->clear();
    QLineEdit *field = wanted.secret || !m_wanted.passcode ? m_secret : m_passcode;
    field->setFocus();
    field->selectAll();
    refresh();
}

void SignInDialog::refresh()
{
    m_submit->setEnabled(m_secret->isEnabled() && !(m_wanted.secret && m_secret->text().isEmpty())
                         && !(m_wanted.passcode && m_passcode->text().isEmpty()));
}

void SignInDialog::submit()
{
    if (m_signedIn)
        return accept();
    m_secret->setEnabled(false);
    m_passcode->setEnabled(false);
    refresh();
    m_verdict->sayWorking(tr("Signing in…"));
    m_accounts.run<Status>(
        [config = m_config, typed = TypedSecrets{m_secret->text(), m_passcode->text()},
         store = m_wanted.secret && m_remember->isChecked()](const Accounts &accounts, Clock *clock) {
            return signInAndStore(accounts, config, typed, store, clock);
        },
        this, [this](const Status &status) { conclude(status); });
}

void SignInDialog::conclude(const Status &status)
{
    m_signedIn = bool(status);
    if (!status) {
        m_secret->setEnabled(true);
        m_passcode->setEnabled(true);
        return ask(status.diagnostics());
    }
    if (status.diagnostics().isEmpty())
        return accept();
    m_verdict->sayProblems(status.diagnostics());
    m_remember->setEnabled(false);
    m_submit->setText(tr("Continue"));
    m_submit->setEnabled(true);
    m_submit->setFocus();
}

void askToSignIn(const Accounts &accounts, const QString &cloud, const Diagnostics &failure, QWidget *parent,
                 const std::function<void()> &then)
{
    accounts.run<Result<CloudConfig>>(
        [cloud](const Accounts &known, Clock *) {
            return readyTask(loadCloudConfig(cloud, known.environment));
        },
        parent,
        [accounts, failure, parent, then](const Result<CloudConfig> &config) {
            if (!config)
                return;
            auto *dialog = new SignInDialog(accounts, *config, failure, parent);
            QObject::connect(dialog, &QDialog::accepted, parent, then);
            dialog->open();
        });
}

} // namespace sw
