#include "services/clouds/Offerings.h"

#include "model/Translation.h"
#include "services/clouds/Credentials.h"
#include "services/drivers/RestDriver.h"
#include "services/sandbox/Sandbox.h"
#include "services/sandbox/core/Cloud.h"

#include <QCollator>

namespace sw {
namespace {

using OfferingList = Result<QList<Offering>>;

QString joinedFacts(QStringList facts)
{
    facts.removeAll(QString());
    return facts.join(QStringLiteral(" · "));
}

QString sizeText(double mebibytes)
{
    if (mebibytes < 1024)
        return Tr::tr("%1 MiB").arg(qCeil(mebibytes));
    return Tr::tr("%1 GiB").arg(QLocale().toString(qRound(mebibytes / 102.4) / 10.0));
}

QString detailOf(const RemoteObject &object)
{
    const QJsonObject &json = object.json;
    if (object.kind == u"flavor") {
        const int disk = json["disk"].toInt();
        return joinedFacts({Tr::tr("%1 vCPU").arg(json["vcpus"].toInt()),
                            Tr::tr("%1 RAM").arg(sizeText(json["ram"].toDouble())),
                            disk > 0 ? Tr::tr("%1 GiB disk").arg(disk) : Tr::tr("no disk")});
    }
    if (object.kind == u"image") {
        const double mebibytes = json["size"].toDouble() / (1024 * 1024);
        const int disk = json["min_disk"].toInt();
        return joinedFacts({mebibytes > 0 ? sizeText(mebibytes) : QString(),
                            disk > 0 ? Tr::tr("needs %1 GiB disk").arg(disk) : QString(),
                            object.createdAt().left(10)});
    }
    if (object.kind == u"volume")
        return joinedFacts({Tr::tr("%1 GiB").arg(json["size"].toInt()), object.status});
    if (object.kind == u"server")
        return object.status;
    return joinedFacts(
        {json["cidr"].toString(), object.attributes.value("ip").asString(), json["fingerprint"].toString(),
         object.attributes.value("description", json["description"].toString()).asString().simplified()});
}

QList<Offering> offeringsOf(QList<RemoteObject> objects)
{
    QHash<QString, int> namesakes;
    for (const RemoteObject &object : std::as_const(objects))
        ++namesakes[object.name()];
    objects.removeIf([](const RemoteObject &object) {
        return object.kind == u"image" && object.json["status"] != QLatin1StringView("active");
    });
    QCollator collator;
    collator.setNumericMode(true);
    const auto size = [](const RemoteObject &object) {
        return std::tuple(object.json["vcpus"].toInt(), object.json["ram"].toInt(),
                          object.json["disk"].toInt());
    };
    std::ranges::stable_sort(objects, [&](const RemoteObject &one, const RemoteObject &other) {
        return size(one) != size(other) ? size(one) < size(other) : collator(one.name(), other.name());
    });
    QList<Offering> offerings;
    for (const RemoteObject &object : std::as_const(objects)) {
        const QString name = object.name();
        if (name.isEmpty() || namesakes[name] > 1)
            offerings += Offering{object.id, joinedFacts({name, detailOf(object)})};
        else
            offerings += Offering{name, detailOf(object)};
    }
    return offerings;
}

Task<OfferingList> readZones(const Errand *errand, Service service)
{
    const ApiReply reply = co_await errand->send({.service = service, .path = {"os-availability-zone"}});
    if (!reply.ok())
        co_return reply.problem;
    QList<Offering> zones;
    for (const QJsonValue zone : reply.body["availabilityZoneInfo"].toArray()) {
        if (zone["zoneState"]["available"].toBool())
            zones += Offering{zone["zoneName"].toString(), {}};
    }
    std::ranges::sort(zones, {}, &Offering::value);
    co_return zones;
}

Task<OfferingList> readSubject(const Errand *errand, QString subject, bool simulated)
{
    if (subject.endsWith(u"_zone")) {
        if (simulated)
            co_return QList<Offering>{{QString(simulation::zoneName), {}}};
        co_return co_await readZones(errand, subject == u"volume_zone" ? Service::Volume : Service::Compute);
    }
    Query query;
    if (subject == u"external_network")
        query.emplaceBack("router:external", "true");
    Objects objects = co_await listObjects(errand, &kindNamed(subject), query);
    if (!objects)
        co_return objects.diagnostics();
    // An administrator sees every project's "default" group, and a lookup finds their own.
    if (subject == u"security_group") {
        objects->removeIf([errand](const RemoteObject &group) {
            return group.name() == u"default" && group.json["project_id"] != errand->project;
        });
    }
    co_return offeringsOf(*objects);
}

} // namespace

bool isOfferingSubject(const QString &subject)
{
    static const QStringList catalogs{"image",        "flavor",     "volume_type", "external_network",
                                      "compute_zone", "volume_zone"};
    const Kind *kind = findResourceKind(subject);
    return catalogs.contains(subject) || (kind && !kind->path.isEmpty());
}

Task<Result<Offerings>> readOfferings(StackOptions options, QStringList subjects, Clock *clock)
{
    using namespace std::chrono_literals;
    ClientOptions settings{.connections = 4, .deadline = 30s, .retryFor = 5s};
    const bool simulated = options.cloud == sandboxCloudName;
    Result<CloudConfig> config =
        simulated ? Sandbox::config() : loadCloudConfig(options.cloud, options.processEnvironment);
    if (simulated) {
        const auto sandbox = Sandbox::open({}, clock);
        if (!sandbox)
            co_return sandbox.diagnostics();
        settings.network = (*sandbox)->network();
    } else if (config) {
        settings.secrets = options.secrets;
        config = co_await withSecret(*config, options.secrets);
    }
    if (!config)
        co_return config.diagnostics();
    CloudClient client(*config, clock, settings);
    const Result<CloudIdentity> identity = co_await client.login({});
    if (!identity)
        co_return identity.diagnostics();

    const Errand errand{.cloud = &client, .clock = clock, .project = identity->projectId};
    std::map<QString, Task<OfferingList>> reads;
    for (const QString &subject : std::as_const(subjects))
        reads[subject] = readSubject(&errand, subject, simulated);
    Offerings offerings;
    for (auto &[subject, read] : reads) {
        if (const OfferingList list = co_await read)
            offerings[subject] = *list;
    }
    co_return offerings;
}

} // namespace sw
