#include "model/Translation.h"
#include "model/convert/Passes.h"
#include "model/plan/Planner.h"
#include "model/stack/ModuleFile.h"

#include <QFileInfo>

#include <algorithm>

namespace sw::convert {
namespace {

/// Each round takes out one more link of a chain of uses, and checks all files again.
constexpr int mostRounds = 200;

/// A section, then each node down to the one that is at fault.
using Trail = QList<Node *>;

struct Fault {
    QString section;
    Trail trail;
    Diagnostic problem;
};

bool isAtOrBefore(const SourceLocation &first, const SourceLocation &second)
{
    return std::pair(first.line, first.column) <= std::pair(second.line, second.column);
}

/// The index of the member that holds a place, or -1.
qsizetype memberAt(const YamlNode &node, const SourceLocation &place)
{
    const auto holds = [&](const auto &member) {
        if constexpr (std::is_same_v<std::decay_t<decltype(member)>, YamlEntry>)
            return isAtOrBefore(member.keyLocation, place);
        else
            return isAtOrBefore(member->location, place);
    };
    return (node.isMapping() ? std::ranges::count_if(node.entries, holds)
                             : std::ranges::count_if(node.items, holds))
           - 1;
}

/// How much of a trail to keep, so that what is left still means what the source meant.
qsizetype removalDepth(const QString &section, const Trail &trail)
{
    static const QStringList essential{"kind",     "count",  "for_each", "enabled",
                                       "existing", "source", "adopt",    "region"};
    if (section == u"environments")
        return std::min<qsizetype>(trail.size(), 4);
    if (trail.size() < 3 || section == u"locals" || section == u"outputs")
        return 2;
    if (section == u"variables")
        return 3;
    // A rule without one of its fields would let more in.
    static const QStringList rules{"security_group_rule", "firewall_rule", "lb_l7rule"};
    const Node *kind = trail[1]->find("kind");
    if (essential.contains(trail[2]->key) || (kind && rules.contains(kind->text)))
        return 2;
    return trail.size() > 3 && (trail[2]->isList() || trail[2]->key == u"inputs") ? 4 : 3;
}

bool findMention(Trail &trail, const QString &text)
{
    if (trail.last()->form == Node::Form::Template && trail.last()->text.contains(text))
        return true;
    for (Node &member : trail.last()->members) {
        trail += &member;
        if (findMention(trail, text))
            return true;
        trail.removeLast();
    }
    return false;
}

class Sifter {
public:
    explicit Sifter(Draft &draft) : m_draft(draft) {}

    Status run()
    {
        Diagnostics errors;
        for (int round = 0; round < mostRounds; ++round) {
            errors = check();
            if (errors.isEmpty())
                return Done{};
            QList<Fault> faults;
            for (const Diagnostic &error : std::as_const(errors)) {
                if (const auto fault = locate(error))
                    faults += *fault;
            }
            if (faults.isEmpty())
                break;
            remove(faults);
        }
        return Diagnostics{Diagnostic::error(
            "not-convertible", Tr::tr("No valid stack file can be made of this source"),
            Tr::tr("Nothing was written. What stands in the way: %1").arg(errors.first().message))};
    }

private:
    Diagnostics check()
    {
        m_texts.clear();
        m_trees.clear();
        for (const DraftFile &file : m_draft.files())
            m_texts[file.path] = file.text();
        const QString &path = m_draft.stack().path;
        Diagnostics found;
        const auto stack = parseStackWith(m_texts[path], path, m_texts, found);
        if (stack)
            found += checkOffline(bindVariables(stack, {}, found)).diagnostics;
        for (const Environment &environment : stack ? stack->environments : QList<Environment>())
            bindVariables(stack, {.environment = environment.name}, found);
        found.removeIf([](const Diagnostic &problem) { return problem.severity != Severity::Error; });
        return tidied(found);
    }

    std::optional<Fault> locate(const Diagnostic &problem)
    {
        const auto file = std::ranges::find(m_draft.files(), problem.location.file, &DraftFile::path);
        if (file == m_draft.files().end())
            return locateElsewhere(problem);
        if (Diagnostics ignored; !m_trees.contains(file->path))
            m_trees[file->path] = parseYaml(m_texts[file->path], file->path, ignored);
        YamlPtr yaml = m_trees[file->path];
        const qsizetype top = yaml ? memberAt(*yaml, problem.location) : -1;
        if (top < 0)
            return std::nullopt;
        const YamlEntry section = yaml->entries[top];
        Trail trail{file->section(section.key)};
        if (!trail.first()) {
            Node *setting = file->settings.find(section.key);
            return setting ? std::optional(Fault{{}, {&file->settings, setting}, problem}) : std::nullopt;
        }
        yaml = section.value;
        for (qsizetype index = memberAt(*yaml, problem.location);
             index >= 0 && index < qsizetype(trail.last()->members.size());
             index = memberAt(*yaml, problem.location)) {
            trail += &*std::next(trail.last()->members.begin(), index);
            yaml = yaml->isMapping() ? yaml->entries[index].value : yaml->items[index];
        }
        if (trail.size() < 2)
            return std::nullopt;
        return Fault{section.key, trail.first(removalDepth(section.key, trail)), problem};
    }

    /// A fault in a file that an expression reads is that expression's.
    std::optional<Fault> locateElsewhere(const Diagnostic &problem)
    {
        const QString name = QFileInfo(problem.location.file).fileName();
        for (DraftFile &file : m_draft.files()) {
            for (const QString section : {"locals", "resources", "outputs"}) {
                if (Trail trail{file.section(section)}; !name.isEmpty() && findMention(trail, name))
                    return Fault{section, trail.first(removalDepth(section, trail)), problem};
            }
        }
        return std::nullopt;
    }

    static Omission omissionFor(const Fault &fault)
    {
        Omission omission{.why = fault.problem.message};
        for (qsizetype depth = 1; depth < fault.trail.size(); ++depth) {
            const Node &node = *fault.trail[depth];
            if (!node.origin.file.isEmpty())
                omission.place = node.origin;
            if (!node.title.isEmpty())
                omission.what = node.title;
            else if (fault.trail[depth - 1]->isList())
                omission.what = Tr::tr("an item of %1").arg(omission.what);
            else if (depth > 1)
                omission.what += '.' + node.key;
            else
                omission.what = fault.section == u"resources" || fault.section.isEmpty()
                                    ? node.key
                                    : fault.section + '.' + node.key;
        }
        if (!omission.why.endsWith('.'))
            omission.why += '.';
        static const QStringList missing{"unknown-reference", "unknown-output", "unknown-local"};
        if (missing.contains(fault.problem.code))
            omission.why = Tr::tr("It uses something that the file does not have. %1").arg(omission.why);
        return omission;
    }

    void remove(const QList<Fault> &faults)
    {
        // They stay alive until the round ends, since other faults' trails lead through them.
        std::list<Node> removed;
        QSet<const Node *> doomed;
        for (const Fault &fault : faults)
            doomed += fault.trail.last();
        QSet<const Node *> done;
        for (const Fault &fault : faults) {
            const Trail holders = fault.trail.first(fault.trail.size() - 1);
            const Node *node = fault.trail.last();
            if (done.contains(node)
                || std::ranges::any_of(holders, [&](const Node *holder) { return doomed.contains(holder); }))
                continue;
            done += node;
            Node &holder = *holders.last();
            holder.marks += node->marks;
            m_draft.leaveOut(holder, omissionFor(fault));
            removed.splice(
                removed.end(), holder.members,
                std::ranges::find_if(holder.members, [node](const Node &member) { return &member == node; }));
        }
        if (Node &settings = m_draft.stack().settings; !settings.find("name"))
            settings.set("name", Node::literal("imported"));
    }

    Draft &m_draft;
    QHash<QString, QByteArray> m_texts;
    QHash<QString, YamlPtr> m_trees;
};

} // namespace

Status leaveOutInvalid(Draft &draft)
{
    return Sifter(draft).run();
}

} // namespace sw::convert
