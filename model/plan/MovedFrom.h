#pragma once

#include "model/stack/Evaluation.h"

namespace sw {

/// One address in a resource's `moved_from`.
struct MovedFrom {
    const Block *block = nullptr;
    QString from;
    QString to; ///< Only where the file names the member; otherwise it follows from the block's shape.
    SourceLocation location;

    /// Whether it stands for all that had this key, and not for one member.
    bool takesWholeKey() const { return to.isEmpty() && from == keyOfAddress(from) && from != block->key; }
};

/// All of a file's moves. What is no address is reported and left out.
QList<MovedFrom> movesOf(const Stack &stack, Diagnostics &diagnostics);
/// Reports old addresses that are malformed, still in the file, or claimed twice.
Diagnostics checkMoves(const Evaluation &evaluation);

} // namespace sw
