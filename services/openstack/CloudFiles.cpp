#include "services/openstack/CloudFiles.h"

#include "model/Translation.h"
#include "model/yaml/Yaml.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace sw {
namespace {

#if defined(Q_OS_WIN)
constexpr Platform thisPlatform = Platform::Windows;
#elif defined(Q_OS_MACOS)
constexpr Platform thisPlatform = Platform::MacOS;
#else
constexpr Platform thisPlatform = Platform::Unix;
#endif

/// Text stays text, so that a password such as 0123 survives.
QJsonValue textTree(const YamlNode &node)
{
    if (node.isScalar())
        return node.text;
    if (node.isSequence()) {
        QJsonArray items;
        for (const YamlPtr &item : node.items)
            items += textTree(*item);
        return items;
    }
    QJsonObject entries;
    for (const YamlEntry &entry : node.entries) {
        if (!entry.value->isNull())
            entries[entry.key] = textTree(*entry.value);
    }
    return entries;
}

bool isReadableFile(const QString &path)
{
    const QFileInfo file(path);
    return file.isReadable() && !file.isDir();
}

} // namespace

QString homeFolder(const QProcessEnvironment &environment)
{
    const QString home = environment.value("HOME");
    return thisPlatform == Platform::Windows ? environment.value("USERPROFILE", home) : home;
}

QString savedCloudsPath(const QProcessEnvironment &environment)
{
    QString folder = environment.value(thisPlatform == Platform::Windows ? "APPDATA" : "XDG_CONFIG_HOME");
    if (!QDir::isAbsolutePath(folder)) {
        const QString home = homeFolder(environment);
        if (home.isEmpty())
            return {};
        folder = home + (thisPlatform == Platform::MacOS ? "/Library/Application Support" : "/.config");
    }
    return QDir::cleanPath(folder + "/stackwright/saved-clouds.json");
}

Result<CloudFile> readSavedClouds(const QProcessEnvironment &environment)
{
    const QString path = savedCloudsPath(environment);
    if (!QFileInfo::exists(path))
        return CloudFile{path, {}};
    const auto bytes = readUserFile(path);
    if (!bytes)
        return bytes.diagnostics();
    QJsonParseError error;
    const QJsonObject root = QJsonDocument::fromJson(*bytes, &error).object();
    if (root["format"].toInt() > savedCloudsFormat) {
        return Diagnostic::error("saved-clouds-too-new", Tr::tr("A newer Stackwright wrote the saved clouds"),
                                 Tr::tr("Upgrade Stackwright. The file was left as it is."), {path});
    }
    if (root["format"].toInt() < 1 || !root["clouds"].isObject()) {
        const bool malformed = error.error != QJsonParseError::NoError;
        return Diagnostic::error(
            "saved-clouds-damaged",
            Tr::tr("Cannot read the saved clouds: %1")
                .arg(malformed ? error.errorString() : Tr::tr("\"format\" or \"clouds\" is missing")),
            Tr::tr("Mend the file, or move it away and add the clouds again."),
            {path, malformed ? int(bytes->left(error.offset).count('\n')) + 1 : 0});
    }
    return CloudFile{path, root};
}

QStringList cloudFolders(const QProcessEnvironment &environment, Platform platform)
{
    QStringList folders{QDir::currentPath()};
    const auto add = [&](const QString &base, const char *below) {
        if (!base.isEmpty())
            folders += QDir::cleanPath(base + u'/' + below);
    };
    const QString home = homeFolder(environment);
    if (platform == Platform::Windows)
        add(environment.value("LOCALAPPDATA"), "OpenStack/openstack");
    else if (platform == Platform::MacOS)
        add(home, "Library/Application Support/openstack");
    else
        add(environment.value("XDG_CONFIG_HOME"), "openstack");
    add(environment.value("SNAP_REAL_HOME", home), ".config/openstack");

    if (platform == Platform::Windows) {
        add(environment.value("PROGRAMDATA"), "OpenStack/openstack");
    } else if (platform == Platform::MacOS) {
        add("/Library/Application Support", "openstack");
    } else {
        for (const QString &base : environment.value("XDG_CONFIG_DIRS", "/etc/xdg").split(u':'))
            add(base, "openstack");
    }
    add("/etc", "openstack");
    folders.removeDuplicates();
    return folders;
}

Result<CloudFile> parseCloudFile(const QString &path, Diagnostics diagnostics)
{
    const auto bytes = readUserFile(path);
    if (!bytes)
        return bytes.diagnostics();
    const YamlPtr root = parseYaml(*bytes, path, diagnostics, true);
    if (!root || hasErrors(diagnostics))
        return diagnostics;
    if (!root->isMapping() && !root->isNull()) {
        return Diagnostic::error("invalid-cloud-file", Tr::tr("The file is not a map of settings"),
                                 Tr::tr("Start it with \"clouds:\", and put each cloud's name below that."),
                                 root->location);
    }
    return {CloudFile{path, textTree(*root).toObject()}, diagnostics};
}

Result<CloudFile> readCloudFile(const QString &stem, const QString &overriddenBy,
                                const QProcessEnvironment &environment)
{
    Diagnostics warnings;
    if (const QString path = environment.value(overriddenBy); !path.isEmpty()) {
        if (isReadableFile(path))
            return parseCloudFile(path, {});
        warnings += Diagnostic::warning(
            "cloud-file-skipped", Tr::tr("Cannot read \"%1\", which %2 names").arg(path, overriddenBy),
            Tr::tr("The usual folders were searched instead. Correct or unset the variable."));
    }
    for (const QString &folder : cloudFolders(environment, thisPlatform)) {
        for (const char *suffix : {".yaml", ".yml", ".json"}) {
            if (const QString path = QDir(folder).filePath(stem + suffix); isReadableFile(path))
                return parseCloudFile(path, warnings);
        }
    }
    return {CloudFile{}, warnings};
}

QJsonObject deepMerged(QJsonObject base, const QJsonObject &overlay)
{
    for (auto entry = overlay.begin(); entry != overlay.end(); ++entry) {
        const QJsonValue value = entry.value();
        base[entry.key()] =
            value.isObject() ? deepMerged(base.value(entry.key()).toObject(), value.toObject()) : value;
    }
    return base;
}

} // namespace sw
