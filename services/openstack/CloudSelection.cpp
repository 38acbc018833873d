#include "services/openstack/CloudSelection.h"

#include "model/Translation.h"
#include "model/diagnostics/Suggestion.h"
#include "services/openstack/CloudFiles.h"
#include "services/openstack/CloudSettings.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace sw {
namespace {

struct KnownClouds {
    QJsonObject byName;
    QString file;
    QString variablesName; ///< The name of the cloud that `OS_*` form, if they form one.
};

/// Empty unless a variable says where or as whom to log in: other programs' names start with OS_ too.
QJsonObject cloudFromVariables(const QProcessEnvironment &environment)
{
    static const QRegularExpression loginSetting(
        "^(auth_|user|password$|token$|project_|tenant_|application_credential_|profile$)");
    QJsonObject settings;
    for (const QString &variable : environment.keys()) {
        if (variable.startsWith(u"OS_") && variable != u"OS_CLOUD" && !environment.value(variable).isEmpty())
            settings[variable.mid(3).toLower()] = environment.value(variable);
    }
    return settings.keys().filter(loginSetting).isEmpty() ? QJsonObject() : settings;
}

Result<KnownClouds> readKnownClouds(const QProcessEnvironment &environment)
{
    const auto plain = readCloudFile("clouds", "OS_CLIENT_CONFIG_FILE", environment);
    const auto secure = readCloudFile("secure", "OS_CLIENT_SECURE_FILE", environment);
    const Diagnostics diagnostics = plain.diagnostics() + secure.diagnostics();
    if (!plain || !secure)
        return diagnostics;
    KnownClouds known{.byName = deepMerged(plain->content, secure->content).value("clouds").toObject(),
                      .file = plain->path.isEmpty() ? secure->path : plain->path};

    if (const QJsonObject variables = cloudFromVariables(environment); !variables.isEmpty()) {
        known.variablesName = variables["cloud_name"].toString("envvars");
        if (known.byName.contains(known.variablesName)) {
            return Diagnostic::error(
                "cloud-name-taken",
                Tr::tr("Both this file and the OS_* variables define cloud \"%1\"").arg(known.variablesName),
                Tr::tr("Rename the cloud, or set OS_CLOUD_NAME to another name."), {known.file});
        }
        known.byName[known.variablesName] = variables;
    }
    known.byName.remove(sandboxCloudName);
    return {known, diagnostics};
}

QJsonObject cloudsOf(const CloudFile &file)
{
    QJsonObject clouds = file.content["clouds"].toObject();
    clouds.remove(sandboxCloudName);
    return clouds;
}

QStringList namesOf(const KnownClouds &known, const QJsonObject &saved)
{
    QStringList names = known.byName.keys() + saved.keys();
    names.removeDuplicates();
    names.sort();
    return names;
}

Diagnostics asWarnings(Diagnostics diagnostics)
{
    for (Diagnostic &diagnostic : diagnostics)
        diagnostic.severity = Severity::Warning;
    return diagnostics;
}

Result<QString> chooseCloud(QString name, const KnownClouds &known, const QStringList &names,
                            const QProcessEnvironment &environment)
{
    for (const QString &fallback : {environment.value("OS_CLOUD"), known.variablesName,
                                    names.size() == 1 ? names.first() : QString()}) {
        if (name.isEmpty())
            name = fallback;
    }
    if (names.contains(name))
        return name;
    if (name == sandboxCloudName) {
        return Diagnostic::error("reserved-cloud-name",
                                 Tr::tr("\"sandbox\" is the name of the simulated cloud"),
                                 Tr::tr("Choose it with --cloud sandbox. A real cloud needs another name."));
    }
    const QString howToStart =
        Tr::tr("Add one in the studio, put a clouds.yaml in ~/.config/openstack, or source an openrc file. "
               "To try a stack without a cloud, use --cloud sandbox.");
    if (!name.isEmpty()) {
        return Diagnostic::error("unknown-cloud", Tr::tr("There is no cloud \"%1\"").arg(name),
                                 names.isEmpty() ? howToStart : suggestion(name, names), {known.file});
    }
    if (names.isEmpty())
        return Diagnostic::error("no-cloud", Tr::tr("No cloud is configured"), howToStart);
    return Diagnostic::error("cloud-required", Tr::tr("Several clouds are configured, and none is chosen"),
                             Tr::tr("Use --cloud or OS_CLOUD with one of: %1.").arg(names.join(", ")),
                             {known.file});
}

/// `region-name` and `region_name` are one setting.
QJsonObject withUnderscores(const QJsonObject &settings)
{
    QJsonObject result;
    for (auto entry = settings.begin(); entry != settings.end(); ++entry) {
        const QJsonValue value = entry.value();
        result[entry.key().replace(u'-', u'_')] =
            value.isObject() ? withUnderscores(value.toObject()) : value;
    }
    return result;
}

Result<QJsonObject> withProfile(const QJsonObject &own, const QProcessEnvironment &environment)
{
    const QString name = own["profile"].toString(own["cloud"].toString());
    if (name.isEmpty())
        return own;
    const auto file = readCloudFile("clouds-public", {}, environment);
    if (!file)
        return file.diagnostics();
    const QJsonValue profile = file->content["public-clouds"][name];
    if (!profile.isObject()) {
        return {
            own,
            {Diagnostic::warning("unknown-profile", Tr::tr("There is no profile \"%1\"").arg(name),
                                 Tr::tr("Vendors' profiles are not built in. Add it to clouds-public.yaml, "
                                        "or give the cloud its own auth_url."))}};
    }
    QJsonObject inherited = withUnderscores(profile.toObject());
    if (own.contains("region_name") || own.contains("regions"))
        inherited.remove("regions");
    return deepMerged(inherited, own);
}

/// A region is a name, or a name with `values` that apply in it.
QString regionName(const QJsonValue &region)
{
    return region["name"].toString(region.toString()).trimmed();
}

Result<QJsonObject> inRegion(QJsonObject settings, const QString &cloud, const QString &wanted)
{
    const QJsonValue given = settings.value(settings.contains("regions") ? "regions" : "region_name");
    QJsonArray regions = given.isArray()
                             ? given.toArray()
                             : QJsonArray::fromStringList(given.toString().split(u',', Qt::SkipEmptyParts));
    if (regions.isEmpty())
        regions += wanted;
    QStringList names;
    for (const QJsonValue region : std::as_const(regions)) {
        names += regionName(region);
        if (wanted.isEmpty() || names.last() == wanted) {
            settings = deepMerged(settings, withUnderscores(region["values"].toObject()));
            settings["region_name"] = names.last();
            return settings;
        }
    }
    return Diagnostic::error(
        "region-not-found",
        Tr::tr("OS_REGION_NAME is \"%1\", which cloud \"%2\" does not list").arg(wanted, cloud),
        Tr::tr("Unset it, add it to the cloud's \"regions\", or use one of: %1.").arg(names.join(", ")));
}

CloudEntry knownEntry(const QString &name, const KnownClouds &known, const QProcessEnvironment &environment)
{
    return cloudEntry(name, known.byName[name].toObject(),
                      name == known.variablesName ? QString() : known.file, environment);
}

CloudEntry savedEntry(const QString &name, const CloudFile &file, const QProcessEnvironment &environment)
{
    CloudEntry entry = cloudEntry(name, cloudsOf(file).value(name).toObject(), file.path, environment);
    entry.saved = true;
    if (entry.config) {
        entry.config->saved = true;
        entry.config->setSecret({});
    }
    return entry;
}

/// A saved copy that leads to the same place is not worth a warning.
Diagnostics aboutHiding(const CloudConfig &saved, const CloudEntry &other)
{
    if (other.config && other.config->projectKey() == saved.projectKey()
        && other.config->region == saved.region)
        return {};
    return {
        Diagnostic::warning("cloud-hidden",
                            Tr::tr("Two clouds are called \"%1\". The one saved in the studio is used, at %2")
                                .arg(saved.name, saved.keystone()),
                            Tr::tr("To use the one from %1, rename or remove the saved one.")
                                .arg(other.file.isEmpty() ? Tr::tr("the OS_* variables") : other.file))};
}

} // namespace

CloudEntry cloudEntry(const QString &name, const QJsonObject &settings, const QString &file,
                      const QProcessEnvironment &environment)
{
    CloudEntry entry{.name = name, .file = file};
    const auto succeeded = [&entry](const auto &result) {
        entry.diagnostics += result.diagnostics();
        return bool(result);
    };
    const auto general = withProfile(withUnderscores(settings), environment);
    if (!succeeded(general))
        return entry;
    const auto regional = inRegion(*general, name, environment.value("OS_REGION_NAME").trimmed());
    if (!succeeded(regional))
        return entry;
    if (const auto config = configFromSettings(name, *regional, file, environment); succeeded(config))
        entry.config = *config;
    return entry;
}

QProcessEnvironment withoutOverrides(QProcessEnvironment environment)
{
    for (const char *variable : {"OS_PASSCODE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "OS_REGION_NAME"})
        environment.remove(variable);
    return environment;
}

CloudList listClouds(const QProcessEnvironment &environment)
{
    const auto saved = readSavedClouds(environment);
    const auto known = readKnownClouds(environment);
    const QStringList savedNames = saved ? cloudsOf(*saved).keys() : QStringList();
    CloudList list{.diagnostics = saved.diagnostics() + known.diagnostics()};
    for (const QString &name : savedNames)
        list.entries += savedEntry(name, *saved, withoutOverrides(environment));
    for (const QString &name : known ? known->byName.keys() : QStringList()) {
        list.entries += knownEntry(name, *known, environment);
        list.entries.last().hidden = savedNames.contains(name);
    }
    return list;
}

Result<QStringList> availableClouds(const QProcessEnvironment &environment)
{
    const auto saved = readSavedClouds(environment);
    const auto known = readKnownClouds(environment);
    const Diagnostics diagnostics = saved.diagnostics() + known.diagnostics();
    const QStringList names =
        namesOf(known ? *known : KnownClouds(), saved ? cloudsOf(*saved) : QJsonObject());
    if (names.isEmpty() && hasErrors(diagnostics))
        return diagnostics;
    return {names, asWarnings(diagnostics)};
}

Result<CloudConfig> loadCloudConfig(const QString &name, const QProcessEnvironment &environment)
{
    // Without the saved clouds there is no telling which cloud a name means.
    const auto saved = readSavedClouds(environment);
    if (!saved)
        return saved.diagnostics();
    const QJsonObject savedClouds = cloudsOf(*saved);
    const auto read = readKnownClouds(environment);
    if (!read && !savedClouds.contains(name.isEmpty() ? environment.value("OS_CLOUD") : name))
        return read.diagnostics();
    const KnownClouds known = read ? *read : KnownClouds();
    Diagnostics diagnostics = asWarnings(read.diagnostics());
    const auto chosen = chooseCloud(name, known, namesOf(known, savedClouds), environment);
    if (!chosen)
        return diagnostics + chosen.diagnostics();

    const CloudEntry entry = savedClouds.contains(*chosen) ? savedEntry(*chosen, *saved, environment)
                                                           : knownEntry(*chosen, known, environment);
    diagnostics += entry.diagnostics;
    if (!entry.config)
        return diagnostics;
    if (entry.saved && known.byName.contains(*chosen))
        diagnostics += aboutHiding(*entry.config, knownEntry(*chosen, known, environment));
    return {*entry.config, diagnostics};
}

} // namespace sw
