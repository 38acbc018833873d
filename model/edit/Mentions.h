#pragma once

#include "model/edit/YamlPath.h"
#include "model/expressions/Expression.h"
#include "model/kinds/Kind.h"

namespace sw::editing {

/// A place whose text may name something: a scalar, a key that is a template, or `{existing: ...}`.
struct Mention {
    const YamlPath &path;
    const YamlNode *node = nullptr; ///< Null for a key.
    const QString &text;
    const Field *field = nullptr; ///< The reference or catalog field that it fills, if any.

    /// The free names in its expressions, or the one that it is as a bare reference.
    QList<Reference> references() const;
    /// Whether it is one name, with any indexes and attributes, and no more.
    bool isLoneReference() const;
};

/// The key of the one field that stands for every value of a map.
inline const QString anyKey = QStringLiteral("*");

using MentionVisitor = std::function<void(const Mention &)>;

/// These skip what the language does not evaluate: `{literal: ...}`, `x-` keys and descriptions.
void forEachMention(const YamlPtr &root, const MentionVisitor &visit);
/// A resource's `kind`, if given, spares the reading of a module's file.
void forEachMentionIn(const YamlPtr &root, const QString &section, const YamlEntry &entry,
                      const MentionVisitor &visit, const Kind *kind = nullptr);

/// The entries of a top-level section, without the user's own `x-` keys.
QList<YamlEntry> sectionEntries(const YamlPtr &root, const QString &section);

} // namespace sw::editing
