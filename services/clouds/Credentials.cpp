#include "services/clouds/Credentials.h"

#include "model/Translation.h"
#include "services/openstack/Session.h"
#include "services/openstack/SessionSecrets.h"
#include "services/secrets/Keychain.h"

#include <QJsonDocument>

namespace sw {
namespace {

using KeychainOutcome = keychain::Reply::Outcome;

QString entryOf(const QString &cloud)
{
    return "cloud:" + cloud;
}

Diagnostic secretRequired(const CloudConfig &config, const QString &keychainTrouble = {})
{
    const bool isPassword = config.method == AuthMethod::Password;
    const QString what = isPassword
                             ? Tr::tr("Cloud \"%1\" needs the password of user \"%2\"")
                             : Tr::tr("Cloud \"%1\" needs the secret of application credential \"%2\"");
    QString hint =
        config.saved
            ? Tr::tr("The studio and a terminal ask for it. For scripts, store it in the keychain "
                     "with the studio's Clouds dialog, or use a cloud of another name from clouds.yaml.")
            : Tr::tr("The studio and a terminal ask for it. For scripts, add \"%1\" to the cloud's "
                     "\"auth\" in secure.yaml; a cloud of OS_* variables takes %2.")
                  .arg(isPassword ? "password" : "application_credential_secret",
                       isPassword ? "OS_PASSWORD" : "OS_APPLICATION_CREDENTIAL_SECRET");
    if (!keychainTrouble.isEmpty())
        hint = Tr::tr("The system keychain is not available: %1").arg(keychainTrouble) + u'\n' + hint;
    return Diagnostic::error("secret-required", what.arg(config.name, config.loginName()), hint);
}

} // namespace

WantedSecrets wantedSecrets(const Diagnostics &diagnostics)
{
    for (const Diagnostic &problem : diagnostics) {
        if (problem.code == u"secret-required")
            return {.secret = true};
        if (problem.code == u"second-factor-required")
            return {.passcode = true};
        if (problem.code == u"wrong-password" || problem.code == u"wrong-credential")
            return {.secret = true, .refusal = {problem}};
        if (problem.code == u"wrong-passcode")
            return {.passcode = true, .refusal = {problem}};
        if (problem.code == u"wrong-factors")
            return {.secret = true, .passcode = true, .refusal = {problem}};
    }
    return {};
}

Task<Result<CloudConfig>> withSecret(CloudConfig config, std::shared_ptr<SessionSecrets> secrets)
{
    if (config.method == AuthMethod::Passcode || config.method == AuthMethod::Token)
        co_return config;
    // What the user typed stands in for a file's own secret only once that has been refused.
    if (secrets && (config.secret().isEmpty() || wantedSecrets(secrets->refusal(config)).secret)) {
        if (const QString typed = secrets->secret(config); !typed.isEmpty())
            config.setSecret(typed);
    }
    if (!config.secret().isEmpty())
        co_return config;
    if (!config.saved)
        co_return secretRequired(config);

    const keychain::Reply reply = co_await keychain::read(entryOf(config.name));
    const QJsonObject stored = QJsonDocument::fromJson(reply.secret.toUtf8()).object();
    // The file may have been edited since, and the secret must not follow to another host or user.
    if (stored["account"] != config.account())
        co_return secretRequired(config, reply.cause);
    config.setSecret(stored["secret"].toString());
    if (secrets)
        secrets->keepSecret(config);
    co_return config;
}

Task<Result<SignedIn>> signIn(CloudConfig config, TypedSecrets typed, std::shared_ptr<SessionSecrets> secrets,
                              Clock *clock, Cancellation cancellation)
{
    if (!typed.passcode.isEmpty())
        config.passcode = typed.passcode.simplified().remove(u' ');
    if (!typed.secret.isEmpty())
        config.setSecret(typed.secret);
    else if (const Result<CloudConfig> complete = co_await withSecret(config, secrets))
        config = *complete;
    else
        co_return complete.diagnostics();
    Session session(config, clock, {.secrets = secrets});
    const Result<QByteArray> token = co_await session.login().prove({cancellation});
    // Unless it is known to be wrong, the user need not type it again with the passcode.
    if (const WantedSecrets wanted = wantedSecrets(token.diagnostics());
        !typed.secret.isEmpty() && (token || (wanted.passcode && !wanted.secret)))
        secrets->keepSecret(config);
    if (!token)
        co_return token.diagnostics();
    secrets->advance();
    co_return SignedIn{config, *token};
}

Task<Diagnostics> storeSecret(CloudConfig config)
{
    const QJsonDocument stored(QJsonObject{{"account", config.account()}, {"secret", config.secret()}});
    const keychain::Reply reply = co_await keychain::write(
        entryOf(config.name), QString::fromUtf8(stored.toJson(QJsonDocument::Compact)));
    if (reply.outcome == KeychainOutcome::Done)
        co_return Diagnostics();
    co_return Diagnostics{Diagnostic::warning(
        "no-keychain", Tr::tr("There is no system keychain, so the secret is kept only until you quit"),
        Tr::tr("You will be asked for it next time. It is never written to a file. (%1)").arg(reply.cause))};
}

Task<Diagnostics> eraseSecret(QString cloud)
{
    const keychain::Reply reply = co_await keychain::remove(entryOf(cloud));
    if (reply.outcome != KeychainOutcome::Unavailable)
        co_return Diagnostics();
    co_return Diagnostics{Diagnostic::warning(
        "secret-left", Tr::tr("The system keychain could not be asked to forget the secret"),
        Tr::tr("If it holds one, delete its entry \"%1\" by hand. (%2)").arg(entryOf(cloud), reply.cause))};
}

} // namespace sw
