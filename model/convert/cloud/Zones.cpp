#include "model/Translation.h"
#include "model/convert/Passes.h"
#include "model/convert/cloud/Transcript.h"

#include <algorithm>

namespace sw::convert::cloud {
namespace {

/// "www", or "@" for the zone itself.
QString nameWithin(const QString &zone, const QString &name)
{
    if (name == zone)
        return QStringLiteral("@");
    const QString stem = name.endsWith('.' + zone) ? name.chopped(zone.size() + 1) : name;
    // A stem that ends like its zone would be read as the whole name.
    return ('.' + stem + '.').endsWith('.' + zone) ? name : stem;
}

Node recordsOf(const Transcript &transcript, const RemoteObject &recordset)
{
    const Found addresses = transcript.holdings().all("floating_ip");
    Node records = Node::list();
    const Value data = recordset.attributes.value("records");
    for (const Value &record : data.asList()) {
        const auto address = std::ranges::find_if(addresses, [&](const RemoteObject *each) {
            return each->attributes.value("address") == record && transcript.isTaken(each);
        });
        records.append(address == addresses.end()
                           ? Node::of(record)
                           : Node::expression(transcript.keyOf(*address) + ".address"));
    }
    return records;
}

} // namespace

void writeZone(Transcript &transcript, const RemoteObject &zone)
{
    if (told(zone, "type") == u"SECONDARY") {
        transcript.write(zone, {{"email", {}}, {"ttl", {}}});
        return;
    }
    transcript.write(zone);
    for (const RemoteObject *recordset : transcript.holdings().on("dns_recordset", zone.id)) {
        const QString name = nameWithin(zone.attributes.value("name").asString(),
                                        recordset->attributes.value("name").asString());
        const QString type = told(*recordset, "type");
        if (name == u"@" && (type == u"SOA" || type == u"NS"))
            continue;
        const Node records = recordsOf(transcript, *recordset);
        const QString why =
            holdsSecret(records)
                ? Tr::tr("It seems to hold a secret, which is not copied. It stays as it is in the cloud.")
                : obstacleTo(transcript.holdings(), *recordset);
        if (!why.isEmpty()) {
            transcript.leaveOut(*recordset, {}, why);
            continue;
        }
        transcript.take(*recordset,
                        (name == u"@" ? transcript.keyOf(&zone) : QString(name).replace('*', "any")) + ' '
                            + type);
        transcript.write(*recordset, {{"name", Node::literal(name)}, {"records", records}});
    }
}

} // namespace sw::convert::cloud
