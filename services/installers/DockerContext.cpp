#include "services/installers/DockerContext.h"

#include "model/Translation.h"
#include "services/platform/FileSystem.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSaveFile>

namespace sw {
namespace {

/// Docker takes letters, digits and "_.+-", after a letter or a digit.
QString contextName(const QString &stack, const QString &address, const QStringList &taken)
{
    static const QRegularExpression others("[^A-Za-z0-9]+");
    const QString plain = (stack + ' ' + address).split(others, Qt::SkipEmptyParts).join('-');
    QString name = plain;
    for (int number = 2; taken.contains(name); ++number)
        name = plain + '.' + QString::number(number);
    return name;
}

Status writeOwnersFile(const QString &folder, const QString &name, const QByteArray &content)
{
    QSaveFile file(folder + '/' + name);
    if (QDir().mkpath(folder) && file.open(QIODevice::WriteOnly) && setFileMode(file, privateFileMode)
        && file.write(content) == content.size() && file.commit())
        return Done{};
    const QString cause =
        QFileInfo(folder).isDir() ? file.errorString() : Tr::tr("its folder cannot be made");
    return Diagnostic::error(
        "cannot-write",
        Tr::tr("%1 cannot be written: %2.").arg(QDir::toNativeSeparators(file.fileName()), cause),
        Tr::tr("Choose a folder that you may write to."));
}

Status writeContext(const QString &folder, const QString &name, const StoredResource &host)
{
    const QString id =
        QString::fromLatin1(QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha256).toHex());
    static const QList<std::pair<QString, QString>> files{
        {"ca.pem", "ca_certificate"}, {"cert.pem", "client_certificate"}, {"key.pem", "client_key"}};
    for (const auto &[file, attribute] : files) {
        const QByteArray content = host.attributes.value(attribute).asString().toUtf8();
        if (!content.startsWith("-----BEGIN ")) {
            return Diagnostic::error(
                "secrets-locked",
                Tr::tr("The certificates of %1 cannot be read from the state.").arg(host.address),
                Tr::tr("Unlock the keychain or set STACKWRIGHT_PASSPHRASE, then try again."));
        }
        if (const Status written = writeOwnersFile(folder + "/contexts/tls/" + id + "/docker", file, content);
            !written)
            return written;
    }
    const QJsonObject endpoint{{"Host", host.attributes.value("url").asString()}, {"SkipTLSVerify", false}};
    const QJsonObject meta{{"Name", name},
                           {"Metadata", QJsonObject{{"Description", "Stackwright: " + host.address}}},
                           {"Endpoints", QJsonObject{{"docker", endpoint}}}};
    return writeOwnersFile(folder + "/contexts/meta/" + id, "meta.json", QJsonDocument(meta).toJson());
}

} // namespace

Result<QStringList> writeDockerContexts(const StoredStack &stack, const QString &folder)
{
    QStringList names;
    for (const StoredResource &resource : stack.resources) {
        if (resource.kind != "docker_host"
            || !resource.attributes.value("url").asString().startsWith("tcp://"))
            continue;
        names += contextName(stack.target.stack, resource.address, names);
        if (const Status written = writeContext(folder, names.last(), resource); !written)
            return written.diagnostics();
    }
    if (names.isEmpty()) {
        return Diagnostic::error("no-docker-context", Tr::tr("No Docker host of this stack listens for TLS."),
                                 Tr::tr("Give a docker_host \"tls_port: 2376\", and apply."));
    }
    return names;
}

} // namespace sw
