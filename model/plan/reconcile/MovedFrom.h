#pragma once

#include "model/stack/Evaluation.h"

namespace sw {

/// One address in a `moved_from`. Its addresses are as the file that holds it has them.
struct MovedFrom {
    const Block *block = nullptr; ///< The resource or module that takes over.
    QString key;                  ///< That block's address, less its last subscript.
    QString from;
    QString to; ///< Only where the file names the member; otherwise it follows from the block's shape.
    SourceLocation location;
    QString modulePath; ///< Of the module whose file holds it.
    /// A module's `moved_from`, read as its caller would. It counts only where it fits.
    bool tentative = false;

    /// Whether it stands for all that had this key, and not for one member.
    bool takesWholeKey() const { return to.isEmpty() && from == groupOfMember(from) && from != key; }
    bool movesModule() const { return block->role == Block::Role::Module; }
    /// The same with the full addresses that it has in one instance of its module.
    MovedFrom within(const QString &module) const;
    /// The instance of its module that a member is in, if any.
    std::optional<QString> moduleAround(const QString &member) const;
};

/// All of a stack's moves, in rounds: a module's name is settled before the names within it. What is no
/// address is reported and left out.
QList<QList<MovedFrom>> movesOf(const Stack &stack, Diagnostics &diagnostics);
/// Where a member may have been before these moves.
QStringList formerAddresses(const QList<QList<MovedFrom>> &rounds, const QString &member);
/// Reports old addresses that are malformed, still in the file, or claimed twice.
Diagnostics checkMoves(const Evaluation &evaluation);

} // namespace sw
