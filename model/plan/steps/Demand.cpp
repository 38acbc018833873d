#include "model/plan/steps/Demand.h"

#include "model/Translation.h"
#include "model/plan/steps/Steps.h"
#include "model/values/ValueText.h"

#include <algorithm>

namespace sw {
namespace {

/// By the quota's name.
using Amounts = QMap<QString, qint64>;

/// Neutron gives each new group one for IPv4 and one for IPv6.
constexpr int defaultEgressRules = 2;

Amounts countOf(const QString &kind)
{
    Amounts amounts;
    if (const auto quota = std::ranges::find(allQuotas(), kind, &Quota::kind); quota != allQuotas().end())
        amounts[quota->name] = 1;
    if (kind == "security_group")
        amounts["security_group_rule"] = defaultEgressRules;
    return amounts;
}

bool isDefaultEgressRule(const Value::Map &rule)
{
    return rule.value("direction") == "egress" && !rule.contains("protocol")
           && rule.value("to").asString().endsWith("/0");
}

/// Goes through a plan and notes what each object adds to a quota, or gives back.
class DemandCounter {
public:
    DemandCounter(const Plan &plan, const CloudView &cloud, const Answers &answers)
        : m_plan(plan), m_cloud(cloud)
    {
        for (const RemoteObject &found : answers.found()) {
            if (found.kind == "flavor")
                m_flavors[found.id] = found.json;
        }
    }

    QList<Demand> count()
    {
        for (qsizetype index = 0; index < m_plan.objects.size(); ++index)
            countObject(index);
        countRollouts();
        for (qsizetype index = 0; index < m_plan.removals.size(); ++index)
            countRemoval(index);
        QList<Demand> demands;
        for (const Quota &quota : allQuotas()) {
            const QList<Entry> entries = m_entries.value(quota.name);
            if (!m_untold.contains(quota.name)
                && std::ranges::any_of(entries, [](const Entry &entry) { return entry.amount > 0; }))
                demands += demandOn(quota, entries);
        }
        return demands;
    }

private:
    struct Entry {
        bool isRemoval = false;
        qsizetype subject = -1;
        qint64 amount = 0; ///< Negative for what is freed.
    };

    Amounts sizeOf(const QString &kind, const QJsonObject &flavor, const Value &gigabytes) const
    {
        Amounts amounts = countOf(kind);
        if (flavor.contains("vcpus"))
            amounts.insert({{"cores", flavor["vcpus"].toInteger()}, {"ram", flavor["ram"].toInteger()}});
        if (amounts.contains("volumes") || amounts.contains("snapshots"))
            amounts["gigabytes"] = qint64(gigabytes.asNumber());
        return amounts;
    }

    Amounts wantedBy(const PlannedObject &object) const
    {
        const Instance &instance = object.instance;
        const QString &kind = instance.kind->name;
        const Value size =
            kind == "volume_snapshot"
                ? m_plan.evaluation->value(instance.references.value("volume").value(0))["size"]
                : instance.fields.value("size");
        return sizeOf(kind, m_flavors.value(object.pins.value("flavor")["id"].asString()), size);
    }

    Amounts heldBy(const Record &record, const RemoteObject *live)
    {
        // Before 2.47 a server tells only its flavor's ID.
        QJsonObject flavor = live ? live->json["flavor"].toObject() : QJsonObject();
        if (!flavor.contains("vcpus"))
            flavor = m_flavors.value(flavor["id"].toString());
        if (record.kind == "server" && flavor.isEmpty())
            m_untold << "cores" << "ram";
        return sizeOf(record.kind, flavor, (live ? live->attributes : record.attributes).value("size"));
    }

    /// Equal rules share one object.
    bool isNewRule(const PlannedObject &object)
    {
        Value::Map rule = object.instance.fields;
        rule.remove("description");
        QString identity = displayText(Value(rule).revealed()) + object.instance.labels.values().join(' ');
        if (rule.value("from").isUnknown() || rule.value("to").isUnknown())
            identity = object.instance.address;
        const bool isNew = !m_rules.contains(identity) && !isDefaultEgressRule(rule);
        m_rules.insert(identity);
        return isNew;
    }

    void countObject(qsizetype index)
    {
        const PlannedObject &object = m_plan.objects[index];
        const Instance &instance = object.instance;
        const bool counts = instance.lifecycle.region.isEmpty() && !instance.lookup
                            && (instance.kind->name != "security_group_rule" || isNewRule(object));
        if (object.action == Action::None)
            return;
        const bool resizes = std::ranges::any_of(object.changes, [](const FieldChange &change) {
            return change.path == "flavor" || change.path == "size";
        });
        if (object.action == Action::Update && !resizes)
            return;
        Amounts net = counts ? wantedBy(object) : Amounts();
        const bool holdsRoom = object.record && object.record->region.isEmpty() && !object.record->borrowed;
        const Amounts held =
            holdsRoom ? heldBy(*object.record, object.live ? &*object.live : nullptr) : Amounts();
        const bool rolls = object.createsFirst && instance.lifecycle.rolling > 0;
        for (const auto &[name, amount] : held.asKeyValueRange()) {
            if (rolls)
                m_rollouts[{instance.origin.block, name}].append({false, index, amount});
            if (rolls || !object.createsFirst)
                net[name] -= amount;
        }
        for (const auto &[name, amount] : std::as_const(net).asKeyValueRange()) {
            if (amount > 0 || (amount < 0 && !rolls))
                m_entries[name].append({false, index, amount});
        }
    }

    /// Of a rollout that creates first, only one batch is there twice at a time.
    void countRollouts()
    {
        for (auto rollout = m_rollouts.begin(); rollout != m_rollouts.end(); ++rollout) {
            std::ranges::stable_sort(*rollout, std::greater(), &Entry::amount);
            const int batch = m_plan.objects[rollout->first().subject].instance.lifecycle.rolling;
            m_entries[rollout.key().second] += rollout->mid(0, batch);
        }
    }

    void countRemoval(qsizetype index)
    {
        const Removal &removal = m_plan.removals[index];
        const Record &record = removal.record;
        if (removal.replaced || !record.region.isEmpty())
            return;
        const Amounts held = heldBy(record, m_cloud.find(record));
        for (const auto &[name, amount] : held.asKeyValueRange())
            m_entries[name].append({true, index, -amount});
    }

    int stepOf(const Entry &entry)
    {
        if (!m_graph) {
            m_graph = stepsOf(m_plan);
            for (int index = 0; index < m_graph->steps.size(); ++index) {
                const Step &step = m_graph->steps[index];
                if (step.changesCloud())
                    m_steps[{step.work == Step::Work::Delete, step.subject}] = index;
            }
        }
        return m_steps.value({entry.isRemoval, entry.subject});
    }

    QSet<int> stepsFrom(QList<int> open) const
    {
        QSet<int> reached;
        while (!open.isEmpty()) {
            if (const int step = open.takeLast(); !reached.contains(step)) {
                reached.insert(step);
                open += m_graph->order.later(step);
            }
        }
        return reached;
    }

    Demand demandOn(const Quota &quota, const QList<Entry> &entries)
    {
        Demand demand{&quota};
        const bool frees = std::ranges::any_of(entries, [](const Entry &entry) { return entry.amount < 0; });
        for (const Entry &entry : entries) {
            demand.taken += std::max<qint64>(entry.amount, 0);
            if (frees && entry.amount > 0)
                demand.order.taking += stepOf(entry);
        }
        const QSet<int> tooLate = stepsFrom(demand.order.taking);
        for (const Entry &entry : entries) {
            if (entry.amount < 0 && !tooLate.contains(stepOf(entry))) {
                demand.freed -= entry.amount;
                demand.order.freeing += stepOf(entry);
            }
        }
        return demand;
    }

    const Plan &m_plan;
    const CloudView &m_cloud;
    QHash<QString, QJsonObject> m_flavors;
    QHash<QString, QList<Entry>> m_entries;
    QHash<std::pair<const Block *, QString>, QList<Entry>> m_rollouts;
    QSet<QString> m_untold;
    QSet<QString> m_rules;
    std::optional<StepGraph> m_graph;
    QHash<std::pair<bool, qsizetype>, int> m_steps;
};

} // namespace

const QList<Quota> &allQuotas()
{
    static const QList<Quota> quotas{
        {"instances", Service::Compute, Tr::tr("Servers"), "server"},
        {"cores", Service::Compute, Tr::tr("Cores")},
        {"ram", Service::Compute, Tr::tr("Memory (MiB)")},
        {"server_groups", Service::Compute, Tr::tr("Server groups"), "server_group"},
        {"volumes", Service::Volume, Tr::tr("Volumes"), "volume"},
        {"snapshots", Service::Volume, Tr::tr("Snapshots"), "volume_snapshot"},
        {"gigabytes", Service::Volume, Tr::tr("Storage (GiB)")},
        {"floatingip", Service::Network, Tr::tr("Floating IPs"), "floating_ip"},
        {"network", Service::Network, Tr::tr("Networks"), "network"},
        {"subnet", Service::Network, Tr::tr("Subnets"), "subnet"},
        {"router", Service::Network, Tr::tr("Routers"), "router"},
        {"port", Service::Network, Tr::tr("Ports"), "port"},
        {"security_group", Service::Network, Tr::tr("Security groups"), "security_group"},
        {"security_group_rule", Service::Network, Tr::tr("Security rules"), "security_group_rule"},
        {"load_balancer", Service::LoadBalancer, Tr::tr("Load balancers"), "load_balancer"},
        {"listener", Service::LoadBalancer, Tr::tr("Listeners"), "lb_listener"},
        {"pool", Service::LoadBalancer, Tr::tr("Pools"), "lb_pool"},
        {"member", Service::LoadBalancer, Tr::tr("Pool members"), "lb_member"},
        {"health_monitor", Service::LoadBalancer, Tr::tr("Health monitors"), "lb_monitor"},
        {"zones", Service::Dns, Tr::tr("DNS zones"), "dns_zone"}};
    return quotas;
}

QList<Demand> demandsOf(const Plan &plan, const CloudView &cloud, const Answers &answers)
{
    return DemandCounter(plan, cloud, answers).count();
}

} // namespace sw
