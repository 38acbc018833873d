#include "model/Translation.h"
#include "model/diagnostics/Suggestion.h"
#include "services/openstack/CloudConfig.h"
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

Result<QString> chooseCloud(QString name, const KnownClouds &known, const QProcessEnvironment &environment)
{
    const QStringList names = known.byName.keys();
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
        Tr::tr("Put a clouds.yaml in ~/.config/openstack, or source an openrc file. To "
               "try a stack without a cloud, use --cloud sandbox.");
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

} // namespace

Result<QStringList> availableClouds(const QProcessEnvironment &environment)
{
    const auto known = readKnownClouds(environment);
    if (!known)
        return known.diagnostics();
    return {known->byName.keys(), known.diagnostics()};
}

Result<CloudConfig> loadCloudConfig(const QString &name, const QProcessEnvironment &environment)
{
    Diagnostics diagnostics;
    const auto succeeded = [&](const auto &result) {
        diagnostics += result.diagnostics();
        return bool(result);
    };
    const auto known = readKnownClouds(environment);
    if (!succeeded(known))
        return diagnostics;
    const auto chosen = chooseCloud(name, *known, environment);
    if (!succeeded(chosen))
        return diagnostics;
    const auto general = withProfile(withUnderscores(known->byName[*chosen].toObject()), environment);
    if (!succeeded(general))
        return diagnostics;
    const auto regional = inRegion(*general, *chosen, environment.value("OS_REGION_NAME").trimmed());
    if (!succeeded(regional))
        return diagnostics;
    const auto config = configFromSettings(
        *chosen, *regional, *chosen == known->variablesName ? QString() : known->file, environment);
    if (!succeeded(config))
        return diagnostics;
    return {*config, diagnostics};
}

} // namespace sw
