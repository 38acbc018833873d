#pragma once

#include "model/edit/YamlChange.h"

#include <QHash>

#include <vector>

namespace sw::editing {

struct Addition {
    qsizetype before = 0; ///< An index among the collection's present items or entries.
    QString key;
    YamlPtr value;
};

/// Changes arranged by path, and cut down to what differs: a map that replaces a map becomes changes to
/// its entries, so the rest of its text is never touched.
struct ChangeTree {
    static Result<ChangeTree> of(const YamlPtr &root, const QList<YamlChange> &changes);

    const ChangeTree *find(const QString &childStep) const;
    ChangeTree &child(const QString &childStep);

    QString step;
    YamlPtr value; ///< It replaces the whole node.
    QList<TextPatch> patches;
    bool removed = false;
    std::optional<QString> key;
    QList<YamlPtr> appended;
    QList<Addition> additions;
    std::vector<ChangeTree> children;
    QHash<QString, size_t> childIndex;
    /// What the node must read as afterwards; the same node if nothing changes. A removed entry is still
    /// listed, without a value.
    YamlPtr result;
    QHash<const YamlNode *, QString> lines; ///< At the root: YamlChange::lines, by value.
};

/// The key or index of a collection's member.
QString stepTo(const YamlNode &collection, qsizetype index);

enum class UsersKeys { Compare, Ignore };
/// Compares meaning, not style. A removed entry may have become null, or be inherited through `<<`.
bool readsAs(const YamlNode &actual, const YamlNode &expected, UsersKeys usersKeys = UsersKeys::Compare);

} // namespace sw::editing
