#include "model/plan/reconcile/Moves.h"

#include "model/Translation.h"
#include "model/instances/Dependencies.h"
#include "model/plan/Pins.h"
#include "model/plan/Retirement.h"
#include "model/plan/reconcile/MovedFrom.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw {
namespace {

/// The member that takes over from a lone object, unless there are several to choose from.
QString soleHeir(const MovedFrom &move, const std::function<Group(const QString &)> &groupOf)
{
    if (!move.block->options.contains("for_each"))
        return move.block->options.contains("count") ? move.key + "[0]" : move.key;
    const Group group = groupOf(move.key);
    return group.shape == Group::Shape::Map && group.members.size() == 1 ? group.members.first().address
                                                                         : QString();
}

/// Settles the new address of each member that the state knows under an old one.
class MoveChooser {
public:
    MoveChooser(Reconciled &known, const std::function<Group(const QString &)> &groupOf)
        : m_known(known), m_groupOf(groupOf)
    {
        for (const Record &record : std::as_const(known.state.records)) {
            note(unretiredAddress(memberOf(record)));
            if (!record.owner.isEmpty() || record.parent.isEmpty())
                m_taken.insert(record.shownAddress());
        }
        for (const Intent &intent : std::as_const(known.state.intents))
            note(memberOf(intent.record));
        for (const QString &address : std::as_const(known.vanished))
            note(address);
    }

    void chooseEverywhere(const MovedFrom &move)
    {
        if (move.modulePath.isEmpty())
            return choose(move);
        for (const QString &module : m_contents.keys()) {
            if (withoutSubscripts(module) == move.modulePath)
                choose(move.within(module));
        }
    }

    Renames renames;

private:
    void note(const QString &member)
    {
        m_members[groupOfMember(member)] += member;
        for (QString module = moduleOfMember(member); !module.isEmpty(); module = moduleOfMember(module)) {
            m_instances[groupOfMember(module)] += module;
            m_contents[module] += member;
        }
    }

    void choose(const MovedFrom &move)
    {
        QStringList members =
            (move.movesModule() ? m_instances : m_members).value(groupOfMember(move.from)).values();
        members.removeIf([&](const QString &member) {
            return renames.contains(member) || m_movedModules.contains(member)
                   || (!move.takesWholeKey() && member != move.from);
        });
        members.sort();
        refuseResourceAsModule(move);
        QMap<QString, QString> moved;
        for (const QString &member : std::as_const(members)) {
            const QString to = destination(move, member, members.size() == 1);
            if (to != member
                && (move.movesModule() ? moveModule(move, member, to) : moveMember(move, member, to)))
                moved[member] = to;
        }
        if (!moved.isEmpty())
            announce(move, moved);
    }

    /// Whether anything that is built has moved.
    bool moveMember(const MovedFrom &move, const QString &member, const QString &to)
    {
        if (!accepts(move, member, to))
            return false;
        renames[member] = to;
        if (m_taken.contains(member))
            m_taken.insert(to);
        return m_known.state.records.contains(member);
    }

    bool moveModule(const MovedFrom &move, const QString &module, const QString &to)
    {
        if (to.isEmpty()) {
            report(move, ambiguous(move, module));
            return false;
        }
        m_movedModules.insert(module);
        bool movedAny = false;
        for (const QString &member : m_contents.value(module)) {
            if (!renames.contains(member))
                movedAny = moveMember(move, member, to + member.mid(module.size())) || movedAny;
        }
        return movedAny;
    }

    QString destination(const MovedFrom &move, const QString &member, bool isAlone) const
    {
        const Block &block = *move.block;
        const QString index = member.mid(groupOfMember(member).size());
        const bool isGroup = block.options.contains("count") || block.options.contains("for_each");
        if (!move.to.isEmpty())
            return move.to;
        if (!move.takesWholeKey() || index.isEmpty() || (!isGroup && (isAlone || index == "[0]")))
            return soleHeir(move, m_groupOf);
        return move.key + index;
    }

    /// Passing over it would have the plan delete what was meant to stay.
    void refuseResourceAsModule(const MovedFrom &move)
    {
        const auto isLeft = [&](const QString &member) {
            return m_taken.contains(member) && !renames.contains(member);
        };
        if (move.movesModule() && !m_instances.contains(move.from)
            && std::ranges::any_of(m_members.value(move.from), isLeft)) {
            report(move, Diagnostic::error(
                             "moved-from-other-kind",
                             Tr::tr("%1 is a resource, and cannot become a module.").arg(move.from),
                             Tr::tr("Name the module's resource that takes over: moved_from: {KEY: '%1'}")
                                 .arg(move.from)));
        }
    }

    static Diagnostic ambiguous(const MovedFrom &move, const QString &member)
    {
        return Diagnostic::error(
            "moved-from-ambiguous",
            Tr::tr("It is not clear which member of \"%1\" takes over %2.").arg(move.key, member),
            Tr::tr("Name the member by its key: moved_from: {KEY: '%1'}").arg(member));
    }

    bool accepts(const MovedFrom &move, const QString &member, const QString &to)
    {
        const auto record = m_known.state.records.constFind(member);
        if (record == m_known.state.records.cend())
            return !to.isEmpty() && !m_taken.contains(to);
        if (to.isEmpty()) {
            report(move, ambiguous(move, member));
        } else if (move.block->kind && record->kind != move.block->kind->name) {
            report(
                move,
                Diagnostic::error(
                    "moved-from-other-kind",
                    Tr::tr("%1 is a %2, and cannot become a %3.")
                        .arg(member, record->kind, move.block->kind->name),
                    Tr::tr(
                        "Check the address. Without \"moved_from\", the one is deleted and the other made.")));
        } else if (m_taken.contains(to)) {
            report(
                move,
                Diagnostic::warning(
                    "moved-from-occupied",
                    Tr::tr("Both %1 and %2 have been built, so %1 does not move.").arg(member, to),
                    Tr::tr(
                        "It counts as no longer in the file. To keep it, give it a resource of its own.")));
        } else {
            return true;
        }
        return false;
    }

    void report(const MovedFrom &move, Diagnostic problem)
    {
        problem.location = move.location;
        if (!move.tentative)
            m_known.diagnostics += problem;
    }

    void announce(const MovedFrom &move, const QMap<QString, QString> &moved)
    {
        const bool isOne = moved.size() == 1;
        Diagnostic note = Diagnostic::note(
            "moved",
            Tr::tr("%1 becomes %2. The move changes nothing in the cloud.")
                .arg(isOne ? moved.firstKey() : move.from, isOne ? moved.first() : move.key),
            Tr::tr("Keep \"moved_from\" until this is applied on every cloud and in every environment."),
            move.location);
        note.address = moved.first();
        m_known.diagnostics += note;
    }

    Reconciled &m_known;
    const std::function<Group(const QString &)> &m_groupOf;
    QHash<QString, QSet<QString>> m_members;   ///< Of resources, by group.
    QHash<QString, QSet<QString>> m_instances; ///< Of modules, by group.
    QMap<QString, QSet<QString>> m_contents;   ///< By a module's instance: the members in it, at any depth.
    QSet<QString> m_movedModules;
    QSet<QString> m_taken;
};

/// Rewrites records for their members' new addresses.
class Readdresser {
public:
    Readdresser(Renames members, const State &state) : m_members(std::move(members))
    {
        for (auto rename = m_members.cbegin(); rename != m_members.cend(); ++rename)
            m_newKeys[groupOfMember(rename.key())].insert(groupOfMember(*rename));
        for (const Record &record : state.records) {
            m_addresses[record.address] = addressFor(record);
            const QString member = unretiredAddress(memberOf(record));
            m_keysLeft.insert(groupOfMember(m_members.value(member, member)));
        }
    }

    QString moved(const QString &address) const
    {
        // What has no record is a member, or a shorthand or part one step below one.
        const QString member = m_members.contains(address) ? address : moduleOfMember(address);
        return m_addresses.value(address, m_members.value(member, member) + address.mid(member.size()));
    }

    Record moved(Record record) const
    {
        const Record old = record;
        record.address = addressFor(old);
        record.label = old.label == old.address ? record.address : respelled(old.label, old, false);
        record.parent = m_members.value(old.parent, old.parent);
        record.owner = m_members.value(old.owner, old.owner);
        record.dependencies = moved(old.dependencies);
        record.inferred = moved(old.inferred);
        if (Value::Map ssh = old.fields.value("ssh").asMap();
            m_members.contains(ssh.value("via").asString())) {
            ssh["via"] = m_members[ssh["via"].asString()];
            record.fields["ssh"] = Value(ssh).withMarks(old.fields["ssh"].marks());
        }
        if (m_members.contains(old.address))
            pinPresentName(record);
        return record;
    }

private:
    QStringList moved(const QStringList &dependencies) const
    {
        QStringList result;
        for (const QString &dependency : dependencies) {
            if (!isBarrier(dependency)) {
                result += moved(dependency);
                continue;
            }
            const QString key = groupOfBarrier(dependency);
            if (m_keysLeft.contains(key) || !m_newKeys.contains(key))
                result += dependency;
            for (const QString &newKey : m_newKeys.value(key))
                result += newKey + dependency.mid(key.size());
        }
        result.removeDuplicates();
        return result;
    }

    /// A part's or a shorthand's address has the addresses that it refers to in it. Where this guesses wrong,
    /// planning still matches the object by its content.
    QString addressFor(const Record &record) const
    {
        const QString member = unretiredAddress(memberOf(record));
        return m_members.value(member, member) + respelled(record.address.mid(member.size()), record, true);
    }

    QString respelled(QString text, const Record &record, bool quoted) const
    {
        const auto spelling = [quoted](const QString &address) {
            return quoted ? subscript(address).mid(2).chopped(2) : address;
        };
        for (const QString &address : text.isEmpty() ? QStringList() : record.dependencies) {
            if (!m_members.contains(address))
                continue;
            const QRegularExpression word(R"((?<![^" +]))" + QRegularExpression::escape(spelling(address))
                                          + R"((?![^" +]))");
            text = text.split(word).join(spelling(m_members[address]));
        }
        return text;
    }

    Renames m_members;
    Renames m_addresses;
    QHash<QString, QSet<QString>> m_newKeys;
    QSet<QString> m_keysLeft;
};

} // namespace

void applyMoves(const Stack &stack, const std::function<Group(const QString &address)> &groupOf,
                Reconciled &known)
{
    Diagnostics reportedElsewhere;
    for (QList<MovedFrom> &moves : movesOf(stack, reportedElsewhere)) {
        // What is named more closely goes first, and is then no part of the rest.
        std::ranges::stable_sort(moves, {}, [](const MovedFrom &move) {
            return std::tuple(move.movesModule(), -stepsOfAddress(move.from).size(), move.takesWholeKey());
        });
        MoveChooser chooser(known, groupOf);
        for (const MovedFrom &move : std::as_const(moves))
            chooser.chooseEverywhere(move);
        if (!chooser.renames.isEmpty())
            readdress(chooser.renames, known);
    }
}

void readdress(const Renames &members, Reconciled &known)
{
    const Readdresser readdresser(members, known.state);
    const QMap<QString, Record> before = std::exchange(known.state.records, {});
    for (const Record &old : before) {
        Record record = readdresser.moved(old);
        // No record may take another's place, or its object would be lost track of.
        if (known.state.records.contains(record.address) || before.contains(record.address))
            record.address = old.address;
        known.state.records[record.address] = record;
    }
    for (Intent &intent : known.state.intents) {
        const QString address = intent.record.address;
        intent.record = readdresser.moved(intent.record);
        if (intent.sentAs.isEmpty() && intent.record.address != address)
            intent.sentAs = address;
    }
    for (Removal &twin : known.twins)
        twin.record = readdresser.moved(twin.record);
    for (const QString &address : std::exchange(known.vanished, {}))
        known.vanished.insert(readdresser.moved(address));
}

} // namespace sw
