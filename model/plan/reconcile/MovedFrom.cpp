#include "model/plan/reconcile/MovedFrom.h"

#include "model/Translation.h"
#include "model/diagnostics/Suggestion.h"

#include <algorithm>

namespace sw {
namespace {

bool hasMembers(const Block &block)
{
    return block.options.contains("count") || block.options.contains("for_each");
}

class MoveReader {
public:
    MoveReader(const Stack &stack, Diagnostics &diagnostics) : m_stack(stack), m_diagnostics(diagnostics)
    {
        for (const Block &block : stack.blocks) {
            if (block.role == Block::Role::Resource || block.role == Block::Role::Module)
                m_blocks[block.module][block.key] = &block;
        }
    }

    QList<MovedFrom> movesOn(const Block &block)
    {
        read({.block = &block, .key = block.key, .modulePath = m_stack.modules.value(block.module).path},
             *block.options["moved_from"]);
        return std::exchange(m_moves, {});
    }

    /// A resource that is moved into a module's file often keeps its former address as the caller had it.
    /// That is clear only where the file is used once.
    QList<MovedFrom> asCallersRead(const MovedFrom &move, int module) const
    {
        const QString file = m_stack.modules.value(module).file;
        if (module < 0 || std::ranges::count(m_stack.modules, file, &Module::file) > 1)
            return {};
        MovedFrom outer = move.within(move.modulePath);
        outer.modulePath.clear();
        outer.tentative = true;
        QList<MovedFrom> found;
        for (; module >= 0; module = m_stack.modules[module].parent) {
            const Module &inner = m_stack.modules[module];
            if (hasMembers(*blockAt(inner.path)))
                return {};
            outer.from = qualified(moduleOfMember(inner.path), move.from);
            if (const Block *present = blockAt(outer.from); !present || present->role != move.block->role)
                found += outer;
        }
        return found;
    }

private:
    const Block *blockAt(const QString &address, int module = -1) const
    {
        const Block *block = nullptr;
        for (const AddressStep &step : stepsOfAddress(address)) {
            if (block && block->callee < 0)
                return nullptr;
            block = m_blocks.value(block ? block->callee : module).value(step.key);
            if (!block)
                return nullptr;
        }
        return block;
    }

    void read(MovedFrom move, const Template &written)
    {
        move.location = written.location;
        if (written.form == Template::Form::List) {
            for (const TemplatePtr &item : written.items)
                read(move, *item);
        } else if (written.form == Template::Form::Map) {
            readMap(move, written);
        } else if (move.from = written.constant.asString(); isMemberAddress(move.from)) {
            m_moves += move;
        } else if (!written.constant.isUnknown()) {
            refuse(Tr::tr("\"moved_from\" takes an address as it was, and no expression."),
                   Tr::tr("Write the former key, such as web, or a member, such as web[0] or web[\"eu\"]."),
                   written);
        }
    }

    void readMap(const MovedFrom &move, const Template &written)
    {
        const Block &block = *move.block;
        if (hasMembers(block) && move.to.isEmpty()) {
            for (const TemplateEntry &entry : written.entries) {
                MovedFrom one = move;
                one.to = move.key
                         + (block.options.contains("count") ? '[' + entry.name + ']' : subscript(entry.name));
                read(one, *entry.value);
            }
        } else if (!move.movesModule()) {
            refuse(Tr::tr("\"%1\" has no members to move anything to.").arg(block.key),
                   Tr::tr("Give \"moved_from\" one address."), written);
        } else if (block.callee >= 0) {
            for (const TemplateEntry &entry : written.entries)
                readInto(move, entry);
        }
    }

    /// The entry's key is an address within the module.
    void readInto(MovedFrom move, const TemplateEntry &entry)
    {
        const int module = move.block->callee;
        const QString address = qualified(move.to.isEmpty() ? move.key : move.to, entry.name);
        move.block = isMemberAddress(entry.name) ? blockAt(entry.name, module) : nullptr;
        if (!move.block) {
            refuse(Tr::tr("The module \"%1\" has no resource \"%2\".").arg(move.key, entry.name),
                   suggestion(entry.name, m_blocks.value(module).keys()), *entry.key);
            return;
        }
        move.key = groupOfMember(address);
        move.to = move.key == address ? QString() : address;
        read(move, *entry.value);
    }

    void refuse(const QString &message, const QString &hint, const Template &at)
    {
        m_diagnostics += Diagnostic::error("invalid-value", message, hint, at.location);
    }

    const Stack &m_stack;
    Diagnostics &m_diagnostics;
    QHash<int, QMap<QString, const Block *>> m_blocks; ///< By module and key.
    QList<MovedFrom> m_moves;
};

/// The member, or the instance of a module around it, that a move leads to; empty if it leads elsewhere.
QString heirAround(const MovedFrom &move, const QString &member)
{
    QString heir = member;
    if (move.movesModule()) {
        do
            heir = moduleOfMember(heir);
        while (!heir.isEmpty() && groupOfMember(heir) != move.key);
    }
    return groupOfMember(heir) == move.key && (move.to.isEmpty() || move.to == heir) ? heir : QString();
}

bool isStillInFile(const MovedFrom &move, const Evaluation &evaluation)
{
    const Group group = evaluation.group(move.from);
    if (!move.movesModule())
        return evaluation.kindOf(move.from) || (move.takesWholeKey() && group.kind);
    const bool isDeclared = group.shape != Group::Shape::Unknown || !group.members.isEmpty();
    return evaluation.moduleAt(move.from) || (move.takesWholeKey() && isDeclared && !group.kind);
}

class MoveChecker {
public:
    explicit MoveChecker(const Evaluation &evaluation) : m_evaluation(evaluation) {}

    void check(const MovedFrom &move)
    {
        // Within a module, its own key can only mean the same key outside.
        const bool meansOutside = !move.modulePath.isEmpty() && move.from == move.key;
        if (!meansOutside && isStillInFile(move, m_evaluation)) {
            problems += Diagnostic::error(
                "moved-from-in-use",
                Tr::tr("%1 is still in the file, so it cannot have moved.").arg(move.from),
                Tr::tr("Give it another key. Once the move is applied everywhere, remove this \"moved_from\" "
                       "instead."),
                move.location);
        }
        if (const QString heir = move.to.isEmpty() ? moduleOfMember(move.key) : move.to; isAbsent(heir)) {
            problems += Diagnostic::warning(
                "moved-to-nothing", Tr::tr("There is no %1, so %2 would be deleted.").arg(heir, move.from),
                Tr::tr("Check the member's key."), move.location);
        }
        const QString key = groupOfMember(move.from);
        for (const MovedFrom &other : m_claims.values(key)) {
            if ((other.key == move.key && other.to == move.to) || other.movesModule() != move.movesModule())
                continue;
            if (other.from == move.from
                || (other.key != move.key && (other.takesWholeKey() || move.takesWholeKey()))) {
                problems += Diagnostic::error(
                    "moved-from-twice", Tr::tr("%1 is already claimed by \"%2\".").arg(move.from, other.key),
                    Tr::tr("An object can move to one address only. Remove one of the two."), move.location);
            }
        }
        m_claims.insert(key, move);
    }

    Diagnostics problems;

private:
    bool isAbsent(const QString &member) const
    {
        if (member.isEmpty() || m_evaluation.kindOf(member) || m_evaluation.moduleAt(member))
            return false;
        return m_evaluation.group(groupOfMember(member)).shape != Group::Shape::Unknown
               || isAbsent(moduleOfMember(member));
    }

    const Evaluation &m_evaluation;
    QMultiHash<QString, MovedFrom> m_claims;
};

} // namespace

MovedFrom MovedFrom::within(const QString &module) const
{
    MovedFrom full = *this;
    full.key = qualified(module, key);
    full.from = qualified(module, from);
    full.to = to.isEmpty() ? to : qualified(module, to);
    return full;
}

std::optional<QString> MovedFrom::moduleAround(const QString &member) const
{
    if (modulePath.isEmpty())
        return QString();
    for (QString module = moduleOfMember(member); !module.isEmpty(); module = moduleOfMember(module)) {
        if (withoutSubscripts(module) == modulePath)
            return module;
    }
    return std::nullopt;
}

QList<QList<MovedFrom>> movesOf(const Stack &stack, Diagnostics &diagnostics)
{
    const auto hasMoves = [](const Block &block) { return block.options.contains("moved_from"); };
    if (std::ranges::none_of(stack.blocks, hasMoves))
        return {};
    MoveReader reader(stack, diagnostics);
    QMap<qsizetype, QList<MovedFrom>> byDepth;
    for (const Block &block : stack.blocks) {
        for (const MovedFrom &move : hasMoves(block) ? reader.movesOn(block) : QList<MovedFrom>()) {
            byDepth[stepsOfAddress(move.modulePath).size()] += move;
            byDepth[limits::moduleDepth + 1] += reader.asCallersRead(move, block.module);
        }
    }
    for (QList<MovedFrom> &moves : byDepth)
        std::ranges::stable_sort(moves, {}, [](const MovedFrom &move) { return move.location.line; });
    return byDepth.values();
}

QStringList formerAddresses(const QList<QList<MovedFrom>> &rounds, const QString &member)
{
    QStringList known{member};
    for (auto round = rounds.crbegin(); round != rounds.crend(); ++round) {
        for (const QString &address : QStringList(known)) {
            for (const MovedFrom &written : *round) {
                const auto module = written.moduleAround(address);
                const MovedFrom move = written.within(module.value_or(QString()));
                const QString heir = module ? heirAround(move, address) : QString();
                if (heir.isEmpty())
                    continue;
                const QString index = heir.mid(move.key.size());
                const QString rest = address.mid(heir.size());
                if (move.takesWholeKey())
                    known << move.from + index + rest << move.from + (index.isEmpty() ? "[0]" : "") + rest;
                else
                    known << move.from + rest;
            }
        }
        known.removeDuplicates();
    }
    return known.mid(1);
}

Diagnostics checkMoves(const Evaluation &evaluation)
{
    const Stack &stack = *evaluation.inputs().stack;
    MoveChecker checker(evaluation);
    for (const QList<MovedFrom> &round : movesOf(stack, checker.problems)) {
        for (const MovedFrom &move : round) {
            const auto holder = std::ranges::find(stack.modules, move.modulePath, &Module::path);
            const Block inHolder{
                .module = holder == stack.modules.end() ? -1 : int(holder - stack.modules.begin())};
            for (const QString &module : move.tentative ? QStringList() : evaluation.modulesAround(inHolder))
                checker.check(move.within(module));
        }
    }
    return checker.problems;
}

} // namespace sw
