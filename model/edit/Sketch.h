#pragma once

#include "model/edit/YamlPath.h"
#include "model/kinds/Kind.h"

#include <QHash>

namespace sw {

/// One mention, in a resource, of another resource or of something that is already in the cloud.
struct SketchLink {
    YamlPath path;      ///< From the root to the scalar, or to the `{existing: ...}` map.
    QString field;      ///< The resource's own key that it stands under: "networks", "depends_on".
    QString kind;       ///< The kind or catalog that its place takes; empty within other text.
    QString key;        ///< The resource of this file that it names, if any.
    QString existing;   ///< Otherwise the name, ID or expression, as written.
    bool whole = false; ///< The node is this reference and no more, so removing the node removes the link.
};

struct SketchResource {
    QString key;
    QString kindName;
    const Kind *kind = nullptr; ///< Null if there is no such kind.
    YamlPtr node;
    YamlSpan span; ///< From its key to the end of its value.
    SourceLocation location;
    bool existing = false;   ///< A lookup.
    bool group = false;      ///< It has `count` or `for_each`.
    QList<SketchLink> links; ///< From reference fields, catalog fields and expressions.
};

/// What a stack file says, as written and with nothing evaluated: what the editors show and change.
struct Sketch {
    YamlPtr root;
    QList<SketchResource> resources; ///< In file order.
    QHash<QString, qsizetype> index;

    /// Null if there is none.
    const SketchResource *find(const QString &key) const;
    /// What mentions a resource: keys of resources, "local.x" and "output.x".
    QStringList usersOf(const QString &key) const;
};

Sketch sketchOf(const YamlPtr &root);

} // namespace sw
