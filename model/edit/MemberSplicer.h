#pragma once

#include "model/edit/ChangeTree.h"
#include "model/edit/YamlWriter.h"

namespace sw::editing {

/// Removes and adds the members of one collection, and leaves the text of the others alone.
struct MemberSplicer {
    QStringView text;
    const YamlWriter &writer;
    const YamlNode &collection;
    YamlPath path;
    QList<Member> kept;
    QList<Member> removed;
    QList<Addition> additions; ///< They need a member that is kept, and so does a removal in flow style.

    QList<Splice> splices() const;

private:
    /// The kept member that an addition follows, or null if it comes first.
    const Member *predecessor(const Addition &addition) const;
    Placement placement(const Addition &addition, const Member &neighbour) const;
    bool isSpacedOut(const Member &neighbour, const QString &lines) const;
    qsizetype commaAfter(const Member &member) const;
    Splice blockAddition(const Addition &addition) const;
    Splice blockRemoval(const Member &first, const Member &last) const;
    QList<Splice> blockSplices() const;
    QList<Splice> flowSplices() const;
};

} // namespace sw::editing
