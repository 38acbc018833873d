#include "gui/canvas/NodeLooks.h"

#include "gui/models/Wording.h"
#include "gui/theme/Icons.h"
#include "model/Translation.h"
#include "model/stack/Evaluation.h"
#include "model/yaml/SourceText.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace sw {
namespace {

/// `own` are the resource's members; `all` has their shorthands and links too.
void describeState(NodeLook &look, const QList<const Resource *> &own, QList<const Resource *> all)
{
    const bool running =
        std::ranges::any_of(all, [](const Resource *resource) { return resource->event.has_value(); });
    const auto saysNothing = [running](const Resource *resource) {
        return running             ? !resource->event
               : resource->planned ? resource->node.action == Action::None
                                   : !resource->live;
    };
    const bool partly = all.removeIf(saysNothing) > 0;
    if (all.isEmpty())
        return;
    if (partly && !running && !all.first()->planned
        && tally(all).first().first->badge().tone == Tone::Success) {
        look.badge = {"waiting", Tr::tr("Not all of it is built"), Tone::Muted};
        return;
    }
    // A server that boots says more than the volume that waits for it.
    QList<const Resource *> telling = own;
    telling.removeIf(
        [&](const Resource *resource) { return saysNothing(resource) || resource->isIn(NodeState::Done); });
    const Resource &lead = *tally(telling.isEmpty() ? all : telling).first().first;
    look.badge = lead.planned && !running && telling.isEmpty() ? badgeFor(Action::Update) : lead.badge();
    look.dimmed = lead.isIn(NodeState::Skipped) || lead.isIn(NodeState::Cancelled);
    look.filled = running ? lead.isActive() || lead.isIn(NodeState::Failed)
                          : lead.planned || look.badge.tone == Tone::Danger;
    if (running && !lead.isIn(NodeState::Done))
        look.caption = {telling.size() > 1 && lead.lastLine.isEmpty() ? summaryBadge(own).word
                                                                      : lead.caption()};
    else if (!running && lead.planned)
        look.caption.prepend(own.size() > 1 && !telling.isEmpty() ? summaryBadge(telling).word
                                                                  : look.badge.word);
    else if (!running && look.badge.tone != Tone::Success && look.badge.tone != Tone::Muted)
        look.caption.prepend(look.badge.word);
    if (!running && lead.change && lead.change->effect != Effect::None)
        look.caption.insert(1,
                            lead.change->effect == Effect::DataLoss ? Tr::tr("Data loss") : Tr::tr("Outage"));
}

/// A version alone does not say of what.
void nameProduct(QStringList &facts, const QString &kind)
{
    const QString product = kind == u"docker_host"          ? "Docker"
                            : kind == u"kubernetes_cluster" ? "Kubernetes"
                                                            : "";
    if (product.isEmpty())
        return;
    static const QRegularExpression version(R"(\Av?\d+\.\d)");
    if (version.match(facts.value(0)).hasMatch())
        facts.first().prepend(product + ' ');
    else
        facts.prepend(product);
}

} // namespace

QString NodeLooks::keyOf(const QString &address) const
{
    if (m_modulePath.isEmpty())
        return keyOfAddress(address);
    const QString path = withoutSubscripts(address);
    return path.startsWith(m_modulePath + '.') ? keyOfAddress(path.mid(m_modulePath.size() + 1)) : QString();
}

void NodeLooks::reset(const ResourceModel *model, const QString &modulePath)
{
    m_model = model;
    m_modulePath = modulePath;
    m_byKey.clear();
    for (int index = 0; index < model->resources().size(); ++index) {
        if (const Resource &resource = model->resources()[index]; !resource.isBarrier())
            m_byKey[keyOf(resource.node.address)] += index;
    }
    m_byKey.remove({});
    if (m_glyphs.isEmpty()) {
        for (const Kind &kind : resourceKinds())
            m_glyphs[kind.name] = kindGlyph(kind.name);
        m_glyphs["external_network"] = "cloud";
        m_glyphs["module"] = kindGlyph("module");
    }
}

void NodeLooks::setProblems(const Sketch &sketch, const Diagnostics &problems)
{
    m_problems.clear();
    for (const Diagnostic &problem : problems) {
        if (problem.severity != Severity::Error || !problem.address.isEmpty() || !sketch.root)
            continue;
        if (problem.location.file != sketch.root->location.file) {
            for (const SketchResource &resource : sketch.resources) {
                if (resource.bringsIn(problem.location.file) && !m_problems.contains(resource.key))
                    m_problems[resource.key] = problem.message;
            }
            continue;
        }
        const int line = problem.location.line;
        const auto after =
            std::ranges::upper_bound(sketch.resources, line, {},
                                     [](const SketchResource &resource) { return resource.location.line; });
        if (after == sketch.resources.begin())
            continue;
        const SketchResource &holder = *std::prev(after);
        if (holder.node->source && line <= holder.node->source->location(holder.span.end).line
            && !m_problems.contains(holder.key))
            m_problems[holder.key] = problem.message;
    }
}

NodeLook NodeLooks::lookOf(const Topology &topology, int node) const
{
    const TopologyNode &shown = topology.nodes[node];
    NodeLook look{.glyph = m_glyphs.value(shown.kind, "resource"), .title = shown.title};
    if (shown.kind == u"module")
        return moduleLook(look, shown);
    QList<const Resource *> own;
    QList<const Resource *> all;
    for (const QString &key : shown.stateKeys) {
        if (look.problem.isEmpty())
            look.problem = m_problems.value(key);
        for (const int index : m_byKey.value(key)) {
            const Resource &resource = m_model->resources()[index];
            all += &resource;
            if (resource.node.kind == shown.kind)
                own += &resource;
            else if (resource.node.kind == u"security_group_rule")
                look.lines += resource.node.label;
        }
    }
    look.members = int(std::ranges::count_if(
        own, [](const Resource *member) { return member->node.action != Action::Delete; }));
    if (!own.isEmpty())
        look.caption = own.first()->facts();
    // One member's address would pass for the whole group's.
    if (own.size() > 1)
        look.caption.removeIf(
            [last = own.last()->facts()](const QString &fact) { return !last.contains(fact); });
    if (shown.form == TopologyNode::Form::External) {
        const auto wire = std::ranges::find(topology.edges, node, &TopologyEdge::to);
        if (const Resource *router = m_model->find(topology.nodes[wire->from].id);
            router && isTemplate(shown.title))
            look.title = router->node.facts.value(0, shown.title);
    }
    const bool hasNews = !own.isEmpty() && (own.first()->planned || own.first()->live || own.first()->event);
    if (shown.kind == u"provision")
        look.caption += shown.writtenFacts;
    else if (!hasNews && !shown.writtenFacts.isEmpty())
        look.caption = shown.writtenFacts;
    nameProduct(look.caption, shown.kind);
    look.facts = look.caption;
    describeState(look, own, all);
    if (shown.optional && own.isEmpty() && !m_byKey.isEmpty()) {
        look.dimmed = true;
        look.caption = {Tr::tr("Switched off")};
    }
    if (!look.problem.isEmpty())
        look.badge = {"failed", Tr::tr("Problem"), Tone::Danger};
    return look;
}

NodeLook NodeLooks::moduleLook(NodeLook look, const TopologyNode &shown) const
{
    const qsizetype depth = stepsOfAddress(m_modulePath).size();
    QList<const Resource *> all;
    QSet<QString> instances;
    for (const int index : m_byKey.value(shown.id)) {
        const Resource &resource = m_model->resources()[index];
        if (!resource.node.existing)
            all += &resource;
        if (resource.node.action != Action::Delete)
            instances += stepsOfAddress(resource.node.address).value(depth).subscript;
    }
    look.members = int(instances.size());
    look.facts = look.caption = shown.writtenFacts;
    describeState(look, all, all);
    if (shown.optional && instances.isEmpty() && !m_byKey.isEmpty()) {
        look.dimmed = true;
        look.caption = {Tr::tr("Switched off")};
    }
    look.problem = m_problems.value(shown.id);
    if (!look.problem.isEmpty())
        look.badge = {"failed", Tr::tr("Problem"), Tone::Danger};
    return look;
}

QMap<QString, QString> NodeLooks::leaving(const Sketch &sketch) const
{
    QMap<QString, QString> kinds;
    for (const auto &[key, members] : m_byKey.asKeyValueRange()) {
        const Resource &first = m_model->resources()[members.first()];
        if (first.planned && first.node.action == Action::Delete && !sketch.find(key))
            kinds[key] = withoutSubscripts(first.node.module) == m_modulePath ? first.node.kind : "module";
    }
    return kinds;
}

} // namespace sw
