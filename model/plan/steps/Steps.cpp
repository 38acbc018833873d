#include "model/plan/steps/Steps.h"

#include "model/instances/Dependencies.h"
#include "model/kinds/LocalKinds.h"
#include "model/plan/Retirement.h"
#include "model/plan/steps/Rollouts.h"

#include <algorithm>

namespace sw {
namespace {

Step::Work workFor(Action action)
{
    if (action == Action::None)
        return Step::Work::Keep;
    return action == Action::Update ? Step::Work::Update : Step::Work::Create;
}

int costOf(const Kind &kind)
{
    constexpr int ofBuilding = 20;
    return kind.hasStatus || (kind.offCloud && kind.name != "host" && !isLocalKind(kind.name)) ? ofBuilding
                                                                                               : 1;
}

/// Orders are added from the most to the least needed; one that would make a cycle is left out.
class StepBuilder {
public:
    explicit StepBuilder(const Plan &plan) : m_plan(plan) {}

    StepGraph build()
    {
        addSteps();
        for (const PlannedObject &object : m_plan.objects) {
            for (const QString &dependency : object.instance.dependencies + object.instance.inferred)
                m_graph.order.require(making(dependency), making(object.instance.address));
        }
        for (const PlannedObject &object : m_plan.objects)
            orderHalvesOf(object);
        for (const Removal &removal : m_plan.removals)
            orderRemoval(removal);
        for (const PlannedObject &object : m_plan.objects)
            createAfterClaimIsFree(object);
        for (const PlannedObject &object : m_plan.objects)
            deleteAfterLastUse(object);
        for (const PlannedObject &object : m_plan.objects)
            replaceOnlyWhenPrepared(object);
        retireAfterTakeover();
        changeVolumesWhileUnshelved();
        return std::move(m_graph);
    }

private:
    int add(const Step &step)
    {
        m_graph.steps += step;
        return m_graph.order.addNode();
    }

    void addSteps()
    {
        for (qsizetype index = 0; index < m_plan.objects.size(); ++index) {
            const Instance &instance = m_plan.objects[index].instance;
            const Step::Work work = workFor(m_plan.objects[index].action);
            const int step = add({work, instance.shownAddress(), index,
                                  work == Step::Work::Keep ? 0 : costOf(*instance.kind)});
            m_making[instance.address] = step;
            if (instance.lifecycle.rolling > 0 || instance.lifecycle.createBeforeDestroy)
                m_overlapping.insert(instance.address);
            if (work == Step::Work::Update)
                noteFreedClaims(m_plan.objects[index], step);
            for (const QString &barrier : barriersOver(instance.shownAddress(), !instance.parent.isEmpty()))
                m_madeBehind[barrier] += step;
        }
        for (qsizetype index = 0; index < m_plan.removals.size(); ++index) {
            const Record &record = m_plan.removals[index].record;
            const int step =
                add({Step::Work::Delete, record.shownAddress(), index, costOf(kindNamed(record.kind))});
            const QString address = unretiredAddress(record.address);
            m_deleting[record.address] = step;
            if (address != record.address)
                m_retired[address] += step;
            m_addresses[record.id] = record.address;
            m_deletedKinds[record.address] = record.kind;
            m_worksOnMachines =
                m_worksOnMachines || (kindNamed(record.kind).offCloud && !isLocalKind(record.kind));
            m_freedBy[record.id] += step;
            for (const QString &barrier :
                 barriersOver(record.owner.isEmpty() ? address : record.owner, !record.parent.isEmpty()))
                m_deletedBehind[barrier] += step;
            for (const QString &claim : claimsOf(record.kind, record.fields))
                m_freedBy[claim] += step;
        }
        for (const Removal &removal : m_plan.removals) {
            if (!removal.goesWith.isEmpty())
                m_carriers[m_deleting[removal.record.address]] = m_deleting[removal.goesWith];
        }
    }

    /// What must come before a link goes must come before what takes it along.
    int carrierOf(int step) const { return m_carriers.value(step, step); }

    void noteFreedClaims(const PlannedObject &object, int step)
    {
        const QStringList kept = claimsOf(object.record->kind, object.instance.fields);
        for (const QString &claim : claimsOf(object.record->kind, object.record->fields)) {
            if (!kept.contains(claim))
                m_freedBy[claim] += step;
        }
    }

    int making(const QString &dependency)
    {
        if (!m_making.contains(dependency)) {
            const int barrier = m_making[dependency] = add({.address = dependency});
            for (const int member : m_madeBehind.value(dependency))
                m_graph.order.require(member, barrier);
        }
        return m_making[dependency];
    }

    /// -1 if nothing by this name is deleted.
    int deleting(const QString &dependency)
    {
        if (!m_deleting.contains(dependency) && m_deletedBehind.contains(dependency)) {
            const int barrier = m_deleting[dependency] = add({.address = dependency});
            for (const int member : m_deletedBehind.value(dependency))
                m_graph.order.require(barrier, carrierOf(member));
        }
        return carrierOf(m_deleting.value(dependency, -1));
    }

    void deleteDependenciesAfter(int step, const Record &record)
    {
        for (const QString &dependency : record.dependencies + record.inferred) {
            if (m_overlapping.contains(record.address) && isOnlyForCreating(record, dependency))
                continue;
            if (const int later = deleting(dependency); later >= 0)
                m_graph.order.prefer(step, later);
            for (const int later : m_retired.value(dependency))
                m_graph.order.prefer(step, later);
        }
    }

    /// A running server does not miss its key pair, so the members of a group need not all go before that
    /// does.
    bool isOnlyForCreating(const Record &record, const QString &dependency) const
    {
        const QString kind = m_deletedKinds.value(dependency);
        return std::ranges::any_of(kindNamed(record.kind).fields, [&](const Field &field) {
            return field.type == FieldType::Reference && field.role == FieldRole::WriteOnly
                   && field.target == kind && kindNamed(kind).immutable;
        });
    }

    void orderHalvesOf(const PlannedObject &object)
    {
        if (object.action != Action::Replace)
            return;
        const QString &address = object.instance.address;
        if (object.createsFirst)
            m_graph.order.require(m_making[address], m_deleting[address]);
        else
            m_graph.order.require(m_deleting[address], m_making[address]);
    }

    /// A predecessor serves until its successor is there, and so is all that uses the successor.
    void retireAfterTakeover()
    {
        QHash<QString, QList<int>> predecessors = m_retired;
        for (const PlannedObject &object : m_plan.objects) {
            if (object.createsFirst)
                predecessors[object.instance.address] += m_deleting[object.instance.address];
        }
        if (predecessors.isEmpty())
            return;
        for (const QString &address : predecessors.keys()) {
            for (const QString &barrier : barriersOver(address, false))
                predecessors[barrier] += predecessors.value(address);
        }
        for (const PlannedObject &object : m_plan.objects) {
            const Instance &user = object.instance;
            for (const QString &address : user.dependencies + QStringList{user.address}) {
                for (const int later : predecessors.value(address))
                    m_graph.order.prefer(m_making[user.address], later);
            }
        }
    }

    void orderRemoval(const Removal &removal)
    {
        const int step = m_deleting[removal.record.address];
        Record record = removal.record;
        // What is left of an owner that is gone goes before that is made anew.
        if (const int owner = m_making.value(record.owner, -1);
            owner >= 0 && m_graph.steps[owner].subject >= 0 && !removal.replaced
            && !kindNamed(record.kind).offCloud
            && m_plan.objects[m_graph.steps[owner].subject].action == Action::Create)
            m_graph.order.prefer(step, owner);
        if (!removal.goesWith.isEmpty()) {
            m_graph.order.require(carrierOf(step), step);
            // Of all that it refers to, only a volume cannot be deleted while it is there.
            record.dependencies =
                record.kind == "volume_attachment"
                    ? QStringList{m_addresses.value(record.fields.value("volume").asString())}
                    : QStringList();
        }
        // Only steps on it need a server's way out to the last.
        if (m_plan.mode == PlanMode::Destroy && record.kind == "server" && !m_worksOnMachines)
            record.inferred.removeIf([this](const QString &address) {
                return m_deletedKinds.value(address) == "router_interface";
            });
        deleteDependenciesAfter(step, record);
    }

    void deleteAfterLastUse(const PlannedObject &object)
    {
        if (object.action == Action::Update)
            deleteDependenciesAfter(m_making[object.instance.address], *object.record);
    }

    void createAfterClaimIsFree(const PlannedObject &object)
    {
        if (object.action == Action::None)
            return;
        // Made any sooner, a port's successor could land on the subnet that is going.
        const QStringList stoodOn = object.action == Action::Replace ? object.live->supports : QStringList();
        // A port keeps its addresses for as long as a floating one leads to it.
        const QStringList bound = object.action == Action::Update && object.instance.kind->name == "port"
                                      ? claimsOf("floating_ip_association", {{"port", object.live->id}})
                                      : QStringList();
        for (const QString &claim :
             claimsOf(object.instance.kind->name, object.instance.fields) + stoodOn + bound) {
            for (const int freeing : m_freedBy.value(claim))
                m_graph.order.prefer(freeing, m_making[object.instance.address]);
        }
    }

    /// If something that the successor needs cannot be made, the old object is still there.
    void replaceOnlyWhenPrepared(const PlannedObject &object)
    {
        if (object.action != Action::Replace)
            return;
        for (const QString &dependency : object.instance.dependencies)
            m_graph.order.prefer(making(dependency), m_deleting[object.instance.address]);
    }

    /// Cinder does not grow the volume of a shelved server.
    void changeVolumesWhileUnshelved()
    {
        QHash<QString, const PlannedObject *> updated; // By ID.
        for (const PlannedObject &object : m_plan.objects) {
            if (object.action == Action::Update)
                updated[object.live->id] = &object;
        }
        for (const PlannedObject &link : m_plan.objects) {
            if (link.instance.kind->name != "volume_attachment")
                continue;
            const PlannedObject *server = updated.value(link.instance.fields.value("server").asString());
            const PlannedObject *volume = updated.value(link.instance.fields.value("volume").asString());
            if (!server || !volume)
                continue;
            const int ofServer = m_making[server->instance.address];
            const int ofVolume = m_making[volume->instance.address];
            if (server->live->attributes.value("power_state") == "shelved")
                m_graph.order.prefer(ofServer, ofVolume);
            else if (server->instance.fields.value("power_state") == "shelved")
                m_graph.order.prefer(ofVolume, ofServer);
        }
    }

    const Plan &m_plan;
    StepGraph m_graph;
    QHash<QString, int> m_making;
    QHash<QString, int> m_deleting;
    QHash<QString, QList<int>>
        m_retired;               ///< By the address that they had: the deletes of what earlier runs retired.
    QSet<QString> m_overlapping; ///< What is to stay in service while others, or its successor, are made.
    QHash<int, int> m_carriers;
    QHash<QString, QString> m_addresses; ///< Of what is deleted, by ID.
    QHash<QString, QString> m_deletedKinds;
    bool m_worksOnMachines = false;
    QHash<QString, QList<int>> m_madeBehind;
    QHash<QString, QList<int>> m_deletedBehind;
    QHash<QString, QList<int>> m_freedBy; ///< By claim, and by the ID of what is deleted.
};

} // namespace

QStringList claimsOf(const QString &kind, const Value::Map &fields)
{
    const auto hook = kindNamed(kind).hooks.claims;
    QStringList claims = hook ? hook(fields) : QStringList();
    for (QString &claim : claims)
        claim.prepend(kind);
    return claims;
}

StepGraph dependencySteps(const Plan &plan)
{
    return StepBuilder(plan).build();
}

StepGraph stepsOf(const Plan &plan)
{
    StepGraph graph = dependencySteps(plan);
    (void)orderRollouts(plan, graph); // Planning has reported what it finds.
    for (const RoomOrder &room : plan.roomOrders) {
        graph.steps.emplaceBack();
        const int barrier = graph.order.addNode();
        for (const int step : room.freeing)
            graph.order.require(step, barrier);
        for (const int step : room.taking)
            graph.order.prefer(barrier, step);
    }
    return graph;
}

} // namespace sw
