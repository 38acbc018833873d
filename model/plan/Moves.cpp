#include "model/plan/Moves.h"

#include "model/Translation.h"
#include "model/instances/Dependencies.h"
#include "model/plan/MovedFrom.h"
#include "model/plan/Pins.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw {
namespace {

/// The member that takes over from a lone object, unless there are several to choose from.
QString soleHeir(const Block &block, const std::function<Group(const QString &)> &groupOf)
{
    if (!block.options.contains("for_each"))
        return block.options.contains("count") ? block.key + "[0]" : block.key;
    const Group group = groupOf(block.key);
    return group.shape == Group::Shape::Map && group.members.size() == 1 ? group.members.first().address
                                                                         : QString();
}

/// Settles the new address of each member that the state knows under an old one.
class MoveChooser {
public:
    MoveChooser(Reconciled &known, const std::function<Group(const QString &)> &groupOf)
        : m_known(known), m_groupOf(groupOf)
    {
        QStringList addresses = known.state.records.keys() + known.vanished.values();
        for (const Intent &intent : std::as_const(known.state.intents))
            addresses += intent.record.address;
        for (const QString &address : std::as_const(addresses))
            m_members[keyOfAddress(address)] += memberOfAddress(address);
        for (const Record &record : std::as_const(known.state.records)) {
            if (!record.owner.isEmpty() || record.parent.isEmpty())
                m_taken.insert(record.shownAddress());
        }
    }

    void choose(const MovedFrom &move)
    {
        QStringList members = m_members.value(keyOfAddress(move.from)).values();
        members.removeIf([&](const QString &member) {
            return renames.contains(member) || (!move.takesWholeKey() && member != move.from);
        });
        members.sort();
        QStringList moved;
        for (const QString &member : std::as_const(members)) {
            const QString to = destination(move, member, members.size() == 1);
            if (to == member || !accepts(move, member, to))
                continue;
            renames[member] = to;
            if (m_taken.contains(member))
                m_taken.insert(to);
            if (m_known.state.records.contains(member))
                moved += member;
        }
        if (!moved.isEmpty())
            announce(move, moved);
    }

    Renames renames;

private:
    QString destination(const MovedFrom &move, const QString &member, bool isAlone) const
    {
        const Block &block = *move.block;
        const QString index = member.mid(keyOfAddress(member).size());
        const bool isGroup = block.options.contains("count") || block.options.contains("for_each");
        if (!move.to.isEmpty())
            return move.to;
        if (!move.takesWholeKey() || index.isEmpty() || (!isGroup && (isAlone || index == "[0]")))
            return soleHeir(block, m_groupOf);
        return block.key + index;
    }

    bool accepts(const MovedFrom &move, const QString &member, const QString &to)
    {
        const auto record = m_known.state.records.constFind(member);
        if (record == m_known.state.records.cend())
            return !to.isEmpty() && !m_taken.contains(to);
        if (to.isEmpty()) {
            m_known.diagnostics += Diagnostic::error(
                "moved-from-ambiguous",
                Tr::tr("It is not clear which member of \"%1\" takes over %2.").arg(move.block->key, member),
                Tr::tr("Name the member by its key: moved_from: {KEY: '%1'}").arg(member), move.location);
        } else if (record->kind != move.block->kind->name) {
            m_known.diagnostics += Diagnostic::error(
                "moved-from-other-kind",
                Tr::tr("%1 is a %2, and cannot become a %3.")
                    .arg(member, record->kind, move.block->kind->name),
                Tr::tr("Check the address. Without \"moved_from\", the one is deleted and the other made."),
                move.location);
        } else if (m_taken.contains(to)) {
            m_known.diagnostics += Diagnostic::warning(
                "moved-from-occupied",
                Tr::tr("Both %1 and %2 have been built, so %1 does not move.").arg(member, to),
                Tr::tr("It counts as no longer in the file. To keep it, give it a resource of its own."),
                move.location);
        } else {
            return true;
        }
        return false;
    }

    void announce(const MovedFrom &move, const QStringList &moved)
    {
        const bool isOne = moved.size() == 1;
        Diagnostic note = Diagnostic::note(
            "moved",
            Tr::tr("%1 becomes %2. The move changes nothing in the cloud.")
                .arg(isOne ? moved.first() : move.from, isOne ? renames[moved.first()] : move.block->key),
            Tr::tr("Keep \"moved_from\" until this is applied on every cloud and in every environment."),
            move.location);
        note.address = renames[moved.first()];
        m_known.diagnostics += note;
    }

    Reconciled &m_known;
    const std::function<Group(const QString &)> &m_groupOf;
    QHash<QString, QSet<QString>> m_members; ///< By key.
    QSet<QString> m_taken;
};

/// Rewrites records for their members' new addresses.
class Readdresser {
public:
    Readdresser(Renames members, const State &state) : m_members(std::move(members))
    {
        for (auto rename = m_members.cbegin(); rename != m_members.cend(); ++rename)
            m_newKeys[keyOfAddress(rename.key())].insert(keyOfAddress(*rename));
        for (const Record &record : state.records) {
            m_addresses[record.address] = addressFor(record);
            m_keysLeft.insert(keyOfAddress(m_addresses[record.address]));
        }
    }

    QString moved(const QString &address) const
    {
        const QString member = memberOfAddress(address);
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
            const QString key = keyOfAddress(dependency);
            if (!isBarrier(dependency) || !m_newKeys.contains(key)) {
                result += moved(dependency);
                continue;
            }
            if (m_keysLeft.contains(key))
                result += dependency;
            for (const QString &newKey : m_newKeys[key])
                result += newKey + dependency.mid(key.size());
        }
        result.removeDuplicates();
        return result;
    }

    /// A part's or a shorthand's address has the addresses that it refers to in it. Where this guesses wrong,
    /// planning still matches the object by its content.
    QString addressFor(const Record &record) const
    {
        const QString member = memberOfAddress(record.address);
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

QString memberOfAddress(const QString &address)
{
    static const QRegularExpression member(R"(\A[\w-]+(\[([0-9]+|"([^"\\]|\\.)*")\])?)");
    return member.match(address).captured();
}

void applyMoves(const Stack &stack, const std::function<Group(const QString &key)> &groupOf,
                Reconciled &known)
{
    Diagnostics reportedElsewhere;
    QList<MovedFrom> moves = movesOf(stack, reportedElsewhere);
    if (moves.isEmpty())
        return;
    std::ranges::stable_partition(moves, [](const MovedFrom &move) { return !move.takesWholeKey(); });
    MoveChooser chooser(known, groupOf);
    for (const MovedFrom &move : std::as_const(moves))
        chooser.choose(move);
    if (!chooser.renames.isEmpty())
        readdress(chooser.renames, known);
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
