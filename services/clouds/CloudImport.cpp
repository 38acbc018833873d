#include "services/clouds/CloudImport.h"

#include "model/Translation.h"
#include "model/yaml/Yaml.h"
#include "services/clouds/Openrc.h"
#include "services/openstack/CloudFiles.h"

#include <QDir>
#include <QRegularExpression>

namespace sw {
namespace {

using Entries = Result<QList<CloudEntry>>;

/// "shop-openrc.sh" is "shop".
QString nameFromFile(const QString &path)
{
    static const QRegularExpression suffix(R"([-_.]?openrc.*|\.(sh|rc|env|txt)$)");
    const QString name = QFileInfo(path).fileName().remove(suffix).trimmed();
    return name.isEmpty() ? QStringLiteral("openstack") : name;
}

Entries fromOpenrc(const QString &text, const QString &path, const QProcessEnvironment &environment)
{
    Result<QJsonObject> settings = parseOpenrc(text, path, homeFolder(environment));
    if (!settings)
        return settings.diagnostics();
    if (!settings->value("auth_url").isString()) {
        return settings.diagnostics()
               + Diagnostics{Diagnostic::error(
                   "nothing-to-import", Tr::tr("The file has no \"clouds:\" and sets no OS_AUTH_URL"),
                   Tr::tr(
                       "Download clouds.yaml or the OpenStack RC file from the dashboard's API Access page."),
                   {path})};
    }
    // Some scripts ask for the user's name, as the form will.
    const bool asksForUser = settings->value("username").isNull();
    if (asksForUser)
        settings->insert("username", "?");
    CloudEntry entry =
        cloudEntry(settings->value("cloud_name").toString(nameFromFile(path)), *settings, {}, environment);
    if (asksForUser && entry.config)
        entry.config->username.clear();
    entry.file = path;
    entry.diagnostics = settings.diagnostics() + entry.diagnostics;
    return QList{entry};
}

Entries fromCloudsFile(const QString &path, const QProcessEnvironment &environment)
{
    const Result<CloudFile> plain = parseCloudFile(path);
    if (!plain)
        return plain.diagnostics();
    const QStringList names = plain->content["clouds"].toObject().keys();
    if (names.isEmpty()) {
        return Diagnostic::error("nothing-to-import", Tr::tr("The file defines no cloud"),
                                 Tr::tr("Put each cloud's name below \"clouds:\"."), {path});
    }
    const QDir folder = QFileInfo(path).dir();
    const QStringList beside = folder.entryList({"secure.yaml", "secure.yml", "secure.json"}, QDir::Files);
    const Result<CloudFile> secure =
        beside.isEmpty() ? CloudFile() : parseCloudFile(folder.filePath(beside.first()));
    if (!secure)
        return secure.diagnostics();
    const QJsonObject clouds = deepMerged(plain->content, secure->content).value("clouds").toObject();
    QList<CloudEntry> entries;
    for (const QString &name : names)
        entries += cloudEntry(name, clouds[name].toObject(), path, environment);
    return entries;
}

void makeFitToSave(CloudEntry &entry)
{
    if (entry.config && entry.config->method == AuthMethod::Token) {
        entry.config.reset();
        entry.diagnostics += Diagnostic::error(
            "token-not-saved", Tr::tr("Cloud \"%1\" logs in by a token, which soon expires").arg(entry.name),
            Tr::tr("Add it with a password or an application credential."), {entry.file});
    }
    if (!entry.config)
        return;
    entry.config->passcode.clear();
    TlsSettings &tls = entry.config->tls;
    for (QString *path : {&tls.caFile, &tls.certificateFile, &tls.keyFile}) {
        if (!path->isEmpty())
            *path = QDir::cleanPath(QFileInfo(entry.file).dir().absoluteFilePath(*path));
    }
}

} // namespace

Entries importClouds(const QString &path, const QProcessEnvironment &environment)
{
    static const QRegularExpression cloudsKey(R"((^|[{,])\s*["']?clouds["']?\s*:)",
                                              QRegularExpression::MultilineOption);
    const Result<QByteArray> bytes = readUserFile(path);
    const Result<QString> text = bytes ? decodeText(*bytes, path) : bytes.diagnostics();
    if (!text)
        return text.diagnostics();
    Entries entries = text->contains(cloudsKey) ? fromCloudsFile(path, withoutOverrides(environment))
                                                : fromOpenrc(*text, path, withoutOverrides(environment));
    if (entries)
        std::ranges::for_each(*entries, makeFitToSave);
    return entries;
}

} // namespace sw
