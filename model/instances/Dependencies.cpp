#include "model/instances/Dependencies.h"

#include "model/graph/Precedence.h"
#include "model/instances/Approaches.h"

#include <algorithm>

namespace sw {
namespace {

constexpr qsizetype largestGroupWithoutBarrier = 3;
constexpr QLatin1String membersBarrier("[*]");
constexpr QLatin1String familiesBarrier("[*].*");

/// Each policy with the next on its listener. Octavia puts one whose position is past the end last, so they
/// come out in order only if they are made in order. Those without a position follow as the file has them.
QList<std::pair<Instance *, Instance *>> l7PoliciesInTurn(QList<Instance *> instances)
{
    instances.removeIf(
        [](const Instance *instance) { return instance->kind->name != "lb_l7policy" || instance->lookup; });
    std::ranges::stable_sort(instances, {}, [](const Instance *policy) {
        const Value position = policy->fields.value("position");
        return std::tuple(policy->labels.value("listener"), !position.isNumber(), position.asNumber());
    });
    QList<std::pair<Instance *, Instance *>> pairs;
    for (qsizetype index = 1; index < instances.size(); ++index) {
        if (instances[index - 1]->labels.value("listener") == instances[index]->labels.value("listener"))
            pairs.emplaceBack(instances[index - 1], instances[index]);
    }
    return pairs;
}

} // namespace

bool isBarrier(const QString &dependency)
{
    return dependency.endsWith(membersBarrier) || dependency.endsWith(familiesBarrier);
}

QString groupOfBarrier(const QString &barrier)
{
    return barrier.chopped((barrier.endsWith(membersBarrier) ? membersBarrier : familiesBarrier).size());
}

QStringList barriersOver(const QString &address, bool isShorthand)
{
    const QString key = groupOfMember(isShorthand ? moduleOfMember(address) : address);
    return isShorthand ? QStringList{key + familiesBarrier}
                       : QStringList{key + membersBarrier, key + familiesBarrier};
}

void DependencyTable::add(const Instance &instance)
{
    if (!instance.parent.isEmpty())
        m_shorthands[instance.parent] += instance.address;
    if (!instance.networks.isEmpty())
        m_networks[instance.address] = instance.networks;
}

QStringList DependencyTable::dependencies(const QStringList &referenced, const QStringList &awaited) const
{
    QStringList all = collapsed(referenced, false) + collapsed(awaited, true);
    all.sort();
    all.removeDuplicates();
    return all;
}

QStringList DependencyTable::collapsed(const QStringList &addresses, bool withShorthands) const
{
    QMap<QString, QStringList> byKey;
    QStringList result;
    for (const QString &address : addresses)
        (m_evaluation.kindOf(address) ? byKey[groupOfMember(address)] : result) += address;
    for (auto named = byKey.begin(); named != byKey.end(); ++named) {
        named->removeDuplicates();
        if (named->size() > largestGroupWithoutBarrier
            && named->size() == m_evaluation.group(named.key()).members.size()) {
            result += named.key() + (withShorthands ? familiesBarrier : membersBarrier);
            continue;
        }
        result += *named;
        for (const QString &address : withShorthands ? *named : QStringList())
            result += m_shorthands.value(address);
    }
    return result;
}

QStringList DependencyTable::networks(const Kind &kind, const Value::Map &settings) const
{
    QStringList found;
    for (auto setting = settings.cbegin(); setting != settings.cend(); ++setting)
        collectNetworks(*kind.field(setting.key()), *setting, found);
    found.removeAll(QString());
    found.removeDuplicates();
    return found;
}

void DependencyTable::collectNetworks(const Field &field, const Value &setting, QStringList &networks) const
{
    for (const Value &item : setting.asList())
        collectNetworks(field, item, networks);
    // Such as a balancer's port, before there is a balancer.
    if (setting.isUnknown() && field.target == "port") {
        for (const QString &source : setting.marks().sources)
            networks += m_networks.value(source);
    }
    if (!setting.isMap() || field.orHost || field.type == FieldType::Any)
        return;
    if (field.type == FieldType::Record) {
        for (auto entry = setting.asMap().cbegin(); entry != setting.asMap().cend(); ++entry)
            collectNetworks(*findField(field.fields, entry.key()), *entry, networks);
    } else if (field.target == "network") {
        networks += setting["id"].isString() ? setting["id"].asString() : setting.resourceAddress();
    } else if (m_networks.contains(setting.resourceAddress())) {
        networks += m_networks[setting.resourceAddress()];
    } else if (field.type == FieldType::Reference) {
        // Something that was looked up tells its networks itself.
        networks += setting["network"].asString();
        const Value joined = setting["networks"];
        for (const Value &network : joined.asList())
            networks += network["id"].asString();
    }
}

void addHiddenOrdering(const QList<Instance *> &instances)
{
    Precedence order;
    QHash<QString, int> nodes;
    const auto node = [&](const QString &name) {
        const auto known = nodes.constFind(name);
        return known != nodes.cend() ? *known : *nodes.insert(name, order.addNode());
    };
    QHash<std::pair<QString, QString>, QStringList> onNetwork;
    QHash<QString, QStringList> interfacesByRouter;
    for (const Instance *instance : instances) {
        const int self = node(instance->address);
        for (const QString &dependency : instance->dependencies)
            order.require(node(dependency), self);
        for (const QString &barrier : barriersOver(instance->shownAddress(), !instance->parent.isEmpty()))
            order.require(self, node(barrier));
        for (const QString &network : instance->networks)
            onNetwork[{instance->kind->name, network}] += instance->address;
        if (instance->kind->name == "router_interface")
            interfacesByRouter[instance->labels.value("router")] += instance->address;
    }
    for (Instance *instance : instances) {
        for (const QString &network : std::as_const(instance->networks)) {
            QStringList awaited = onNetwork.value({instance->kind->after, network});
            // It makes a port for itself.
            if (instance->kind->name == "load_balancer" && instance->fields.contains("network"))
                awaited += onNetwork.value({"subnet", network});
            for (const QString &earlier : std::as_const(awaited)) {
                const bool isNew =
                    !instance->dependencies.contains(earlier) && !instance->inferred.contains(earlier);
                if (isNew && order.prefer(node(earlier), node(instance->address)))
                    instance->inferred += earlier;
            }
        }
    }
    for (Instance *instance : instances) {
        // A next hop must be on a subnet that the router has.
        if (instance->kind->name != "router_route")
            continue;
        for (const QString &earlier : interfacesByRouter.value(instance->labels.value("router"))) {
            if (!instance->dependencies.contains(earlier)
                && order.prefer(node(earlier), node(instance->address)))
                instance->inferred += earlier;
        }
    }
    for (const auto &[earlier, later] : l7PoliciesInTurn(instances)) {
        if (!later->dependencies.contains(earlier->address)
            && order.prefer(node(earlier->address), node(later->address)))
            later->inferred += earlier->address;
    }
    const Approaches approaches(QList<const Instance *>(instances.begin(), instances.end()));
    for (Instance *instance : instances) {
        for (const QString &earlier : approaches.prerequisitesOf(*instance)) {
            if (!instance->dependencies.contains(earlier)
                && order.prefer(node(earlier), node(instance->address)))
                instance->inferred += earlier;
        }
    }
}

} // namespace sw
