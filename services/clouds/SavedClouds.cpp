#include "services/clouds/SavedClouds.h"

#include "model/Translation.h"
#include "services/clouds/Credentials.h"
#include "services/openstack/CloudFiles.h"
#include "services/openstack/CloudSelection.h"
#include "services/openstack/CloudSettings.h"
#include "services/openstack/SessionSecrets.h"

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>
#include <QRegularExpression>
#include <QSaveFile>

namespace sw {
namespace {

/// What stood under a name before a change, if anything that can be read did.
using FormerCloud = Result<std::optional<CloudConfig>>;

Diagnostic notWritten(const QString &path, const QString &cause)
{
    return Diagnostic::error(
        "saved-clouds-unwritable", Tr::tr("Cannot write the saved clouds: %1").arg(cause),
        Tr::tr("Check the folder's permissions and the free space, then try again."), {path});
}

/// Takes out `formerName` and puts in `config`, under a lock, since another studio may be saving too.
FormerCloud replaceInFile(const QString &formerName, const std::optional<CloudConfig> &config,
                          const QProcessEnvironment &environment)
{
    const QString path = savedCloudsPath(environment);
    if (path.isEmpty() || !QFileInfo(path).dir().mkpath("."))
        return notWritten(path, Tr::tr("there is no configuration folder"));
    QLockFile lock(path + ".lock");
    if (!lock.tryLock(2000)) {
        return notWritten(path, lock.error() == QLockFile::LockFailedError
                                    ? Tr::tr("another program is writing them")
                                    : Tr::tr("the folder is not writable"));
    }
    const Result<CloudFile> before = readSavedClouds(environment);
    if (!before)
        return before.diagnostics();
    QJsonObject clouds = before->content["clouds"].toObject();
    std::optional<CloudConfig> former =
        cloudEntry(formerName, clouds.take(formerName).toObject(), path, withoutOverrides(environment))
            .config;
    if (former)
        former->saved = true;
    if (config) {
        if (const QString problem = cloudNameProblem(config->name, clouds.keys()); !problem.isEmpty())
            return Diagnostic::error("invalid-cloud-name", problem, Tr::tr("Choose another name."));
        clouds[config->name] = settingsWithoutSecrets(*config);
    }
    QSaveFile file(path);
    const QJsonDocument content(QJsonObject{{"format", savedCloudsFormat}, {"clouds", clouds}});
    if (!file.open(QIODevice::WriteOnly) || file.write(content.toJson()) < 0 || !file.commit())
        return notWritten(path, file.errorString());
    return former;
}

} // namespace

QString cloudNameProblem(const QString &name, const QStringList &taken)
{
    static const QRegularExpression typeable(R"(\A[^\p{C}\s-]([^\p{C}]*[^\p{C}\s])?\z)");
    if (name.isEmpty())
        return Tr::tr("Give the cloud a name.");
    if (name == sandboxCloudName)
        return Tr::tr("\"sandbox\" is the name of the simulated cloud.");
    if (!name.contains(typeable))
        return Tr::tr("A name is one line, and starts with neither a space nor a dash.");
    return taken.contains(name) ? Tr::tr("A cloud is already saved as \"%1\".").arg(name) : QString();
}

Task<Status> saveCloud(CloudConfig config, QString formerName, QProcessEnvironment environment,
                       std::shared_ptr<SessionSecrets> secrets)
{
    const CloudEntry readBack = cloudEntry(config.name, settingsWithoutSecrets(config),
                                           savedCloudsPath(environment), withoutOverrides(environment));
    if (!readBack.config)
        co_return readBack.diagnostics;
    const FormerCloud replaced = replaceInFile(formerName, config, environment);
    if (!replaced)
        co_return replaced.diagnostics();

    const std::optional<CloudConfig> &former = *replaced;
    const bool sameAccount = former && former->account() == config.account();
    const bool renamed = !formerName.isEmpty() && formerName != config.name;
    if (sameAccount && renamed && config.secret().isEmpty()) {
        if (const Result<CloudConfig> held = co_await withSecret(*former, nullptr))
            config.setSecret(held->secret());
    }
    if (former && !sameAccount)
        secrets->forget(*former);
    Diagnostics warnings;
    if (renamed || (former && !sameAccount))
        warnings = co_await eraseSecret(formerName);
    if (!config.secret().isEmpty()) {
        secrets->keepSecret(config);
        if (const Diagnostics unstored = co_await storeSecret(config); !unstored.isEmpty())
            warnings = unstored;
    }
    secrets->advance();
    co_return Status(Done{}, warnings);
}

Task<Status> removeCloud(QString name, QProcessEnvironment environment,
                         std::shared_ptr<SessionSecrets> secrets)
{
    const FormerCloud former = replaceInFile(name, std::nullopt, environment);
    if (!former)
        co_return former.diagnostics();
    if (*former)
        secrets->forget(**former);
    secrets->advance();
    co_return Status(Done{}, co_await eraseSecret(name));
}

} // namespace sw
