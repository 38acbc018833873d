#include "model/plan/MovedFrom.h"

#include "model/Translation.h"

#include <QSet>

#include <algorithm>

namespace sw {
namespace {

void readMove(const Block &block, const Template &written, const QString &to, QList<MovedFrom> &moves,
              Diagnostics &diagnostics)
{
    if (isMemberAddress(written.constant.asString())) {
        moves += {&block, written.constant.asString(), to, written.location};
    } else if (!written.constant.isUnknown()) {
        diagnostics += Diagnostic::error(
            "invalid-value", Tr::tr("\"moved_from\" takes an address as it was, and no expression."),
            Tr::tr("Write the former key, such as web, or a member, such as web[0] or web[\"eu\"]."),
            written.location);
    }
}

void readMoves(const Block &block, const Template &written, QList<MovedFrom> &moves, Diagnostics &diagnostics)
{
    if (written.form == Template::Form::List) {
        for (const TemplatePtr &item : written.items)
            readMoves(block, *item, moves, diagnostics);
    } else if (written.form != Template::Form::Map) {
        readMove(block, written, {}, moves, diagnostics);
    } else if (!block.options.contains("count") && !block.options.contains("for_each")) {
        diagnostics += Diagnostic::error("invalid-value",
                                         Tr::tr("\"%1\" has no members to move anything to.").arg(block.key),
                                         Tr::tr("Give \"moved_from\" one address."), written.location);
    } else {
        for (const TemplateEntry &entry : written.entries) {
            const QString member =
                block.options.contains("count") ? '[' + entry.name + ']' : subscript(entry.name);
            readMove(block, *entry.value, block.key + member, moves, diagnostics);
        }
    }
}

} // namespace

QList<MovedFrom> movesOf(const Stack &stack, Diagnostics &diagnostics)
{
    QList<MovedFrom> moves;
    for (const Block &block : stack.blocks) {
        if (const TemplatePtr written = block.options.value("moved_from"))
            readMoves(block, *written, moves, diagnostics);
    }
    std::ranges::stable_sort(moves, {}, [](const MovedFrom &move) { return move.location.line; });
    return moves;
}

Diagnostics checkMoves(const Evaluation &evaluation)
{
    const Stack &stack = *evaluation.inputs().stack;
    Diagnostics problems;
    QSet<QString> keys;
    for (const Block &block : stack.blocks) {
        if (block.role == Block::Role::Resource)
            keys.insert(block.key);
    }
    QMultiHash<QString, MovedFrom> claims;
    for (const MovedFrom &move : movesOf(stack, problems)) {
        const QString key = keyOfAddress(move.from);
        if (evaluation.kindOf(move.from) || (move.takesWholeKey() && keys.contains(key))) {
            problems += Diagnostic::error(
                "moved-from-in-use",
                Tr::tr("%1 is still in the file, so it cannot have moved.").arg(move.from),
                Tr::tr("Give it another key. Once the move is applied everywhere, remove this \"moved_from\" "
                       "instead."),
                move.location);
        }
        const bool isGroupKnown = evaluation.group(move.block->key).shape != Group::Shape::Unknown;
        if (!move.to.isEmpty() && isGroupKnown && !evaluation.kindOf(move.to)) {
            problems += Diagnostic::warning(
                "moved-to-nothing", Tr::tr("There is no %1, so %2 would be deleted.").arg(move.to, move.from),
                Tr::tr("Check the member's key."), move.location);
        }
        for (const MovedFrom &other : claims.values(key)) {
            if (other.block == move.block && other.to == move.to)
                continue;
            if (other.from == move.from
                || (other.block != move.block && (other.takesWholeKey() || move.takesWholeKey()))) {
                problems += Diagnostic::error(
                    "moved-from-twice",
                    Tr::tr("%1 is already claimed by \"%2\".").arg(move.from, other.block->key),
                    Tr::tr("An object can move to one address only. Remove one of the two."), move.location);
            }
        }
        claims.insert(key, move);
    }
    return problems;
}

} // namespace sw
