#include "model/kinds/Kind.h"

#include "model/Translation.h"
#include "model/kinds/FirewallKinds.h"
#include "model/kinds/LocalKinds.h"
#include "model/kinds/Tables.h"
#include "model/values/ValueText.h"

#include <algorithm>

namespace sw {
namespace {

// No address can start like this.
const QLatin1String existingPrefix("existing ");

const Kind *findKindIn(const std::vector<Kind> &kinds, const QString &name)
{
    const auto found = std::ranges::find(kinds, name, &Kind::name);
    return found == kinds.end() ? nullptr : &*found;
}

} // namespace

const std::vector<Kind> &resourceKinds()
{
    static const std::vector<Kind> kinds = [] {
        using namespace tables;
        std::vector<Kind> all;
        for (const auto &group : {networkKinds(),
                                  routingKinds(),
                                  securityKinds(),
                                  firewallKinds(),
                                  computeKinds(),
                                  {serverKind()},
                                  volumeKinds(),
                                  balancerKinds(),
                                  dnsKinds()})
            all.insert(all.end(), group.begin(), group.end());
        all.insert(all.end(), {imageKind(), flavorKind(), credentialKind()});
        all.insert(all.end(), {hostKind(), provisionKind(), dockerHostKind(), kubernetesClusterKind()});
        std::ranges::copy(localKinds(), std::back_inserter(all));
        return all;
    }();
    return kinds;
}

const Kind *findResourceKind(const QString &name)
{
    return findKindIn(resourceKinds(), name);
}

const Kind *findStoredKind(const QString &name)
{
    static const Kind provisionRun = tables::provisionRunKind();
    return name == provisionRun.name ? &provisionRun : findResourceKind(name);
}

const Kind &kindNamed(const QString &name)
{
    static const std::vector<Kind> catalogs = tables::catalogKinds();
    const Kind *kind = findStoredKind(name);
    if (!kind)
        kind = findKindIn(catalogs, name);
    if (!kind)
        qFatal("No table for the kind %s", qPrintable(name));
    return *kind;
}

QString partField(const QString &kind)
{
    return kind == "volume" ? "boot_volume" : "networks";
}

QString partTitle(const QString &kind, const QString &label)
{
    return kind == "volume" ? Tr::tr("boot volume") : Tr::tr("port on %1").arg(label);
}

QString referenceLabel(const Value &reference)
{
    const QString address = reference.resourceAddress();
    if (address.isEmpty()) {
        const QStringList sources = reference.marks().sources;
        return sources.isEmpty() ? QStringLiteral("?") : sources.mid(0, 3).join('+');
    }
    if (!address.startsWith(existingPrefix))
        return address;
    return reference.marks().sensitive ? sensitivePlaceholder : address.mid(existingPrefix.size());
}

Value existingReference(const QString &label, Value::Map attributes)
{
    return Value::resource(existingPrefix + label, std::move(attributes)).withoutSources();
}

} // namespace sw
