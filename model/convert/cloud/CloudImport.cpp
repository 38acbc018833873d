#include "model/convert/cloud/CloudImport.h"

#include "model/Translation.h"
#include "model/convert/cloud/Transcript.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace sw::convert {
namespace cloud {
namespace {

using Step = void (*)(Transcript &, const RemoteObject &);

struct Treatment {
    const char *kind;
    Step write = nullptr; ///< Null where the kind's table says all.
    Step takeParts = nullptr;
};

/// In the order of the file.
constexpr Treatment treatments[]{
    {"network"},
    {"subnet", writeSubnet},
    {"router", writeRouter, takeRouterParts},
    {"security_group", writeSecurityGroup},
    {"keypair"},
    {"server_group"},
    {"port", writePort},
    {"volume", writeVolume},
    {"volume_snapshot"},
    {"server", writeServer, takeServerParts},
    {"firewall_rule"},
    {"firewall_policy"},
    {"firewall_group"},
    {"load_balancer", writeBalancer, takeBalancerParts},
    {"floating_ip", writeFloatingIp},
    {"dns_zone", writeZone},
};

/// A plan stops at the marks of a stack of its own name that its state did not make.
bool isNameOnMarks(const Inventory &inventory, const QString &name)
{
    return std::ranges::any_of(inventory.objects, [&](const RemoteObject &object) {
        return object.mark && object.mark->belongsTo(name);
    });
}

/// For an object without a name: after what it belongs to.
QString fallbackKey(const Transcript &transcript, const RemoteObject &object)
{
    const Holdings &holdings = transcript.holdings();
    const auto keyed = [&](const QString &kind, const QString &id, const QString &suffix) {
        const QString key = transcript.keyOf(holdings.find(kind, id));
        return key.isEmpty() ? key : key + '_' + suffix;
    };
    if (object.kind == u"subnet")
        return keyed("network", told(object, "network_id"),
                     'v' + QString::number(object.json["ip_version"].toInt()));
    if (object.kind == u"volume")
        return keyed("server", object.json["attachments"][0]["server_id"].toString(), "volume");
    if (object.kind == u"volume_snapshot")
        return keyed("volume", told(object, "volume_id"), "snapshot");
    if (object.kind != u"floating_ip")
        return {};
    for (const RemoteObject *balancer : holdings.all("load_balancer")) {
        if (told(*balancer, "vip_port_id") == told(object, "port_id"))
            return keyed(balancer->kind, balancer->id, "ip");
    }
    const RemoteObject *port = holdings.find("port", told(object, "port_id"));
    return port ? keyed("server", told(*port, "device_id"), "ip") : QString();
}

void transcribe(Transcript &transcript, Found chosen)
{
    // Where names repeat, these keep the plain keys.
    static const QStringList foremost{"load_balancer", "network", "server"};
    std::ranges::stable_sort(chosen, std::greater(),
                             [](const RemoteObject *object) { return foremost.indexOf(object->kind); });
    for (const RemoteObject *object : std::as_const(chosen)) {
        if (!isDefaultGroup(*object))
            transcript.take(*object, fallbackKey(transcript, *object));
    }
    for (const Treatment &treatment : treatments) {
        for (const RemoteObject *object : std::as_const(chosen)) {
            if (treatment.takeParts && object->kind == QLatin1String(treatment.kind))
                treatment.takeParts(transcript, *object);
        }
    }
    for (const Treatment &treatment : treatments) {
        for (const RemoteObject *object : transcript.holdings().all(treatment.kind)) {
            if (!transcript.isTaken(object) && !(isDefaultGroup(*object) && chosen.contains(object)))
                continue;
            if (treatment.write)
                treatment.write(transcript, *object);
            else
                transcript.write(*object);
        }
    }
    transcript.close();
}

QString headingFor(const Inventory &inventory, bool hasServers)
{
    QStringList lines{
        Tr::tr("Imported from the project %1.")
            .arg(QStringList{inventory.projectName.isEmpty() ? inventory.projectId : inventory.projectName,
                             inventory.region}
                     .join(inventory.region.isEmpty() ? "" : ", ")),
        Tr::tr("The first apply adopts these objects. From then on this stack changes and destroys "
               "them, and the lines with \"adopt\" can go.")};
    if (hasServers)
        lines += Tr::tr(
            "The cloud does not tell a server's user data. Add it before that apply: later it would replace "
            "the server.");
    return lines.join('\n');
}

} // namespace
} // namespace cloud

Result<Conversion> importCloud(const Inventory &inventory, const CloudChoice &choice, const QString &outPath)
{
    using namespace cloud;
    Draft draft(outPath, choice.stackName.isEmpty() ? QFileInfo(outPath).baseName() : choice.stackName);
    DraftFile &file = draft.stack();
    QString &name = file.settings["name"].text;
    if (!choice.stackName.isEmpty() && isNameOnMarks(inventory, name)) {
        return Diagnostic::error(
            "stack-name-taken", Tr::tr("The project holds objects of a stack named \"%1\" already").arg(name),
            Tr::tr(
                "Choose another name. If it is that stack whose state is lost, use \"stackwright state recover\"."));
    }
    while (isNameOnMarks(inventory, name))
        name += "-imported";
    if (!inventory.cloud.isEmpty())
        file.settings.set("cloud", Node::literal(inventory.cloud));

    const Holdings holdings(inventory);
    Transcript transcript(holdings, draft);
    for (const Omission &omission : inventory.unread)
        draft.leaveOut(file.resources, omission);
    const QSet<QString> ids(choice.ids.begin(), choice.ids.end());
    Found chosen;
    bool isAnyChosen = false;
    for (const Importable &item : importables(inventory)) {
        const RemoteObject &object = *holdings.find(item.kind, item.id);
        const bool isChosen = ids.contains(item.id);
        isAnyChosen = isAnyChosen || isChosen;
        if (isChosen && obstacleTo(holdings, object).isEmpty())
            chosen += &object;
        else if (isChosen || choice.passedOver.contains(item.id))
            transcript.leaveOut(object, {}, item.note);
    }
    if (!isAnyChosen)
        return Diagnostic::error("nothing-chosen", Tr::tr("Nothing is chosen to be imported"),
                                 Tr::tr("Choose at least one of the project's objects."));
    transcribe(transcript, chosen);
    if (std::ranges::any_of(holdings.all("application_credential"),
                            [&](const RemoteObject *credential) { return holdings.isOwn(*credential); })) {
        draft.warn(
            Diagnostic::note("credentials-stay", Tr::tr("Your application credentials are not imported"),
                             Tr::tr("They are logins of yours, and the cloud does not tell their secrets.")));
    }
    file.comment = headingFor(inventory, std::ranges::count(chosen, "server", &RemoteObject::kind) > 0);

    Result<Conversion> conversion = draft.finish();
    if (conversion)
        conversion->converted -= int(std::ranges::count_if(file.resources.members, [](const Node &resource) {
            return resource.find("existing") != nullptr;
        }));
    return conversion;
}

} // namespace sw::convert
