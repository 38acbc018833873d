#include "gui/clouds/CloudAccounts.h"

#include "gui/clouds/CloudsDialog.h"
#include "gui/clouds/SignInDialog.h"
#include "services/openstack/SessionSecrets.h"

namespace sw {
namespace {

Task<Diagnostics> signInWithWhatIsKnown(Accounts accounts, QString cloud, Clock *clock)
{
    const Result<CloudConfig> config = loadCloudConfig(cloud, accounts.environment);
    if (!config)
        co_return config.diagnostics();
    co_return (co_await signIn(*config, {}, accounts.secrets, clock, {})).diagnostics();
}

} // namespace

CloudAccounts::CloudAccounts(const Studio &studio, QWidget *window, const QProcessEnvironment &environment)
    : m_accounts{studio.session, environment, std::make_shared<SessionSecrets>()}, m_window(window),
      m_manage(studio.commands.add({"manageClouds",
                                    tr("&Manage clouds…"),
                                    "cloud",
                                    {},
                                    tr("Add, import, test and choose clouds"),
                                    Menu::Clouds})),
      m_signIn(studio.commands.add({"signInToCloud",
                                    tr("&Sign in"),
                                    "lock",
                                    {},
                                    tr("Give the password or passcode of the chosen cloud"),
                                    Menu::Clouds}))
{
    StackSession *session = studio.session;
    m_signIn->setEnabled(false);
    connect(m_manage, &QAction::triggered, this, &CloudAccounts::manage);
    connect(m_signIn, &QAction::triggered, this, &CloudAccounts::signInNow);
    connect(session, &StackSession::phaseChanged, this, &CloudAccounts::followPhase);
    connect(session, &StackSession::inspected, this, &CloudAccounts::followOpening);
    connect(session, &StackSession::changed, this, [this, session] {
        m_signIn->setEnabled(session->isOpen() && !session->isBusy() && !session->cloud().isEmpty()
                             && session->cloud() != sandboxCloudName);
    });
}

void CloudAccounts::manage()
{
    auto *dialog = new CloudsDialog(m_accounts, m_window);
    connect(dialog, &CloudsDialog::chosen, this, &CloudAccounts::choose);
    dialog->open();
}

void CloudAccounts::choose(const QString &cloud)
{
    if (m_accounts.session->isOpen())
        m_accounts.session->setCloud(cloud);
    else
        m_awaitingFile = cloud;
}

void CloudAccounts::followOpening(bool opened)
{
    // A file that names its own cloud must not be turned to another by an earlier choice.
    const QString cloud = opened ? std::exchange(m_awaitingFile, {}) : QString();
    if (!cloud.isEmpty() && m_accounts.session->overview().cloud.isEmpty())
        m_accounts.session->setCloud(cloud);
}

void CloudAccounts::followPhase()
{
    StackSession *session = m_accounts.session;
    const bool planEnded = std::exchange(m_wasPlanning, session->phase() == StackSession::Phase::Planning)
                           && session->phase() == StackSession::Phase::Idle;
    // A cancelled plan leaves the problems of the one before it.
    if (planEnded && session->notice().tone == Tone::Danger && wantedSecrets(session->problems()))
        askToSignIn(m_accounts, session->cloud(), session->problems(), m_window,
                    [session] { session->planAgain(); });
}

void CloudAccounts::signInNow()
{
    StackSession *session = m_accounts.session;
    const QString cloud = session->cloud();
    const auto succeed = [session, cloud] {
        session->setNotice({Tone::Success, tr("Signed in to %1.").arg(cloud)});
    };
    session->setNotice({Tone::Accent, tr("Signing in to %1…").arg(cloud)});
    m_accounts.run<Diagnostics>(
        [cloud](const Accounts &accounts, Clock *clock) {
            return signInWithWhatIsKnown(accounts, cloud, clock);
        },
        this,
        [this, session, cloud, succeed](const Diagnostics &failure) {
            if (session->cloud() != cloud)
                return;
            if (failure.isEmpty())
                return succeed();
            session->setNotice({Tone::Danger, failure.last().message, failure.last().hint});
            if (wantedSecrets(failure))
                askToSignIn(m_accounts, cloud, failure, m_window, succeed);
        });
}

} // namespace sw
