#include "services/openstack/Login.h"

#include "model/Translation.h"
#include "services/openstack/SessionSecrets.h"

namespace sw {
namespace {

/// Work that began with less time than this left on a passcode's token would be cut short.
constexpr Duration leastTokenLife = std::chrono::minutes(10);

Diagnostic passcodeRequired(const CloudConfig &config)
{
    return Diagnostic::error(
        "second-factor-required",
        Tr::tr("Cloud \"%1\" asks for a passcode of user \"%2\"").arg(config.name, config.loginName()),
        Tr::tr("The studio and a terminal ask for it. In a script, set OS_PASSCODE to the authenticator's "
               "current code, or use an application credential."));
}

Diagnostic passcodeRefused(const CloudConfig &config, bool withPassword, const Answer &answer)
{
    const QString what = withPassword
                             ? Tr::tr("Cloud \"%1\" refused the password or the passcode of user \"%2\"")
                             : Tr::tr("Cloud \"%1\" refused the passcode of user \"%2\"");
    return Diagnostic::error(
        withPassword ? "wrong-factors" : "wrong-passcode",
        what.arg(config.name, config.loginName()) + replyReference(Service::Identity, answer.reply),
        Tr::tr("A passcode is short-lived. Wait for the next, and check the authenticator's clock."));
}

} // namespace

bool isRefusedLogin(const Diagnostics &diagnostics)
{
    static const QStringList codes{
        "wrong-password", "wrong-credential", "wrong-passcode",         "wrong-factors",
        "token-expired",  "unknown-project",  "second-factor-required", "unsupported-second-factor"};
    return std::ranges::any_of(diagnostics, [](const Diagnostic &one) { return codes.contains(one.code); });
}

Login::Login(CloudConfig config, Clock *clock, std::shared_ptr<SessionSecrets> secrets, Ask ask)
    : m_config(std::move(config)), m_clock(clock),
      m_secrets(secrets ? std::move(secrets) : std::make_shared<SessionSecrets>()), m_ask(std::move(ask))
{
}

Task<Result<Grant>> Login::toProject(Caller caller)
{
    std::optional<Result<Grant>> granted;
    if (const QByteArray token = m_secrets->token(m_config, m_clock->now()); !token.isEmpty())
        granted = co_await trade(token, caller);
    if (!granted)
        granted = co_await withSecret(caller);
    if (*granted && (*granted)->identity.projectId.isEmpty()) {
        co_return Diagnostic::error(
            "project-required", Tr::tr("The login to cloud \"%1\" has no project").arg(m_config.name),
            m_config.saved ? Tr::tr("Choose one in the studio's Clouds dialog.")
                           : Tr::tr("Set project_name or project_id in clouds.yaml, or OS_PROJECT_NAME."));
    }
    m_projectKnown = m_projectKnown || bool(*granted);
    co_return *granted;
}

Task<Result<QByteArray>> Login::prove(Caller caller)
{
    if (const QByteArray token = m_secrets->token(m_config, m_clock->now()); !token.isEmpty()) {
        if ((co_await m_ask(examineRequest(m_config, token), caller)).reply.ok())
            co_return token;
    }
    if (m_config.alwaysPasscode)
        co_return co_await withPasscode({}, caller);
    const Answer answer = co_await m_ask(loginRequest(m_config, LoginScope::None), caller);
    if (const QByteArray receipt = passcodeReceipt(m_config, answer); !receipt.isEmpty())
        co_return co_await withPasscode(receipt, caller);
    const Result<Grant> granted = readGrant(m_config, answer, m_clock->now());
    if (!granted)
        co_return remembered(granted.diagnostics());
    m_secrets->keepRefusal(m_config, {});
    co_return granted->token;
}

Task<Result<Grant>> Login::withSecret(Caller caller)
{
    if (const Diagnostics refusal = m_secrets->refusal(m_config); !refusal.isEmpty())
        co_return refusal;
    QByteArray receipt;
    if (!m_config.alwaysPasscode) {
        const Answer answer = co_await m_ask(loginRequest(m_config, LoginScope::Project), caller);
        receipt = passcodeReceipt(m_config, answer);
        // Keystone gives the same answer to a wrong password and to a wrong project.
        if (receipt.isEmpty() && isLoginRefusal(answer) && !m_projectKnown && asksForProject(m_config)) {
            const Answer unscoped = co_await m_ask(loginRequest(m_config, LoginScope::None), caller);
            if (unscoped.reply.ok())
                co_return projectRefused(m_config, answer);
            receipt = passcodeReceipt(m_config, unscoped);
        }
        if (receipt.isEmpty()) {
            Result<Grant> granted = readGrant(m_config, answer, m_clock->now());
            // A secret that has worked is tried again: the fault may be a passing one of Keystone's.
            co_return granted || m_projectKnown ? granted : Result<Grant>(remembered(granted.diagnostics()));
        }
    }
    const Result<QByteArray> token = co_await withPasscode(receipt, caller);
    if (!token)
        co_return token.diagnostics();
    co_return (co_await trade(*token, caller)).value_or(passcodeRequired(m_config));
}

Task<Result<QByteArray>> Login::withPasscode(QByteArray receipt, Caller caller)
{
    if (m_config.passcode.isEmpty())
        co_return remembered({passcodeRequired(m_config)});
    const Answer answer = co_await m_ask(passcodeRequest(m_config, receipt), caller);
    const bool withPassword = receipt.isEmpty() && m_config.method == AuthMethod::Password;
    const Result<Grant> granted = readGrant(m_config, answer, m_clock->now());
    if (isLoginRefusal(answer) && !answer.headers.contains("openstack-auth-receipt"))
        co_return remembered({passcodeRefused(m_config, withPassword, answer)});
    if (!granted)
        co_return remembered(granted.diagnostics());
    m_config.passcode.clear();
    const Duration life = granted->lifetime > Duration::zero() ? granted->lifetime : std::chrono::hours(1);
    m_secrets->keepToken(m_config, granted->token,
                         m_clock->now().addMSecs((life - std::min(leastTokenLife, life / 4)).count()));
    co_return granted->token;
}

Task<std::optional<Result<Grant>>> Login::trade(QByteArray token, Caller caller)
{
    const Answer answer = co_await m_ask(tradeRequest(m_config, token), caller);
    if (!isLoginRefusal(answer))
        co_return readGrant(m_config, answer, m_clock->now());
    if ((co_await m_ask(examineRequest(m_config, token), caller)).reply.ok())
        co_return Result<Grant>(projectRefused(m_config, answer));
    m_secrets->keepToken(m_config, {}, {});
    co_return std::nullopt;
}

Diagnostics Login::remembered(const Diagnostics &refusal)
{
    if (isRefusedLogin(refusal))
        m_secrets->keepRefusal(m_config, refusal);
    return refusal;
}

} // namespace sw
