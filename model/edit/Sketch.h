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
    QString output;     ///< Where `key` is a module: the output that it names, if one follows the key.
};

struct SketchModule;

struct SketchResource {
    QString key;
    QString kindName;
    const Kind *kind = nullptr; ///< Null if there is no such kind.
    YamlPtr node;
    YamlSpan span; ///< From its key to the end of its value.
    SourceLocation location;
    bool existing = false;                      ///< A lookup.
    bool group = false;                         ///< It has `count` or `for_each`.
    QList<SketchLink> links;                    ///< From reference fields, catalog fields and expressions.
    std::shared_ptr<const SketchModule> module; ///< For a module whose file can be read. It holds `kind`.
    QString moduleFile;                         ///< Also where that cannot be read.

    /// Whether it is a module that has this file, or holds one that has.
    bool bringsIn(const QString &file) const;
};

/// What a stack file says, as written and with nothing evaluated: what the editors show and change.
struct Sketch {
    YamlPtr root;
    QList<SketchResource> resources; ///< In file order.
    QHash<QString, qsizetype> index;
    QStringList moduleFiles; ///< At any depth, and also those that cannot be read.

    /// The module at a path of keys such as "pool.inner"; null if there is none.
    const SketchResource *findModule(const QString &path) const;
    /// Null if there is none.
    const SketchResource *find(const QString &key) const;
    /// What mentions a resource: keys of resources, "local.x" and "output.x".
    QStringList usersOf(const QString &key) const;
};

/// An output that is one of a module's resources, and so can fill a reference field.
struct SketchExport {
    QString output;
    const SketchResource *resource = nullptr;
};

/// A module's file. To the editors it is a kind of its own, whose `inputs` has a field for each variable
/// and whose attributes are its outputs.
struct SketchModule {
    QString file;
    Kind kind;
    Sketch sketch;
    QList<SketchExport> exports;
    QByteArrayList helpTexts; ///< What the kind's `help` pointers lead to.

    const std::vector<Field> &inputs() const { return kind.field("inputs")->fields; }
};

/// Reads the files of modules, beside the file that the nodes say they are from.
Sketch sketchOf(const YamlPtr &root);
/// Null unless the entry is a module whose file can be read.
std::shared_ptr<const SketchModule> moduleOf(const YamlPtr &resource);

} // namespace sw
