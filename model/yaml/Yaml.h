#pragma once

#include "model/diagnostics/Result.h"
#include "model/values/Value.h"

#include <memory>

namespace sw {

struct YamlNode;
using YamlPtr = std::shared_ptr<const YamlNode>;

class SourceText;

/// A range of the text that decodeText() gives for the file.
struct YamlSpan {
    qsizetype begin = 0;
    qsizetype end = 0;

    bool operator==(const YamlSpan &) const = default;
};

/// From `textOffset` on, a scalar's text is a copy of the source from `sourceOffset` on.
struct YamlRun {
    qsizetype textOffset = 0;
    qsizetype sourceOffset = 0;
};

struct YamlEntry {
    QString key;
    SourceLocation keyLocation;
    YamlPtr value;
    YamlSpan keySpan;
    /// The value as written in this entry: for an alias, the `*name` and not the node behind it.
    YamlSpan valueSpan;
    bool merged = false; ///< It came through `<<`, so its spans lie in another mapping.
};

/// A node with aliases and `<<` resolved. Scalars stay text: their reader decides their type.
struct YamlNode {
    enum class Type { Scalar, Sequence, Mapping };

    Type type = Type::Scalar;
    SourceLocation location;
    QString text;
    bool plain = false; ///< A scalar that is neither quoted, a block, nor tagged `!!str`.
    QList<YamlPtr> items;
    QList<YamlEntry> entries; ///< In file order, with unique keys.
    YamlSpan span;     ///< With its anchor, tag and quotes. A block collection ends with its last value.
    bool flow = false; ///< A collection written within `[]` or `{}`.
    std::shared_ptr<const SourceText> source;
    QList<YamlRun> runs;

    bool isScalar() const { return type == Type::Scalar; }
    bool isSequence() const { return type == Type::Sequence; }
    bool isMapping() const { return type == Type::Mapping; }
    /// A plain scalar that is empty, `~` or `null`.
    bool isNull() const;
    YamlPtr find(const QString &key) const;
    /// Where the character `text[offset]` stands in the file.
    SourceLocation locationAt(qsizetype offset) const;
};

/// Reads UTF-8 or UTF-16, with or without a BOM, and any line ends. Returns null when no tree could be
/// built. Errors that leave a usable tree, such as a duplicate key, are added beside it.
/// An empty document is a null scalar. `holdsSecrets` keeps the file's own lines out of the messages.
YamlPtr parseYaml(const QByteArray &bytes, const QString &file, Diagnostics &diagnostics,
                  bool holdsSecrets = false);

/// A user's file, within the size limit. Each reason for failing has its own message.
Result<QByteArray> readUserFile(const QString &path);
Result<QByteArray> readUserFile(const QString &path, qint64 mostBytes);
/// The text of a user's file, decoded as parseYaml() would, with line ends as "\n".
Result<QString> decodeText(const QByteArray &bytes, const QString &file);

/// A node read with no type to go by and no expressions: only plain `true`, `false`, null and
/// numbers that print back the same are not text.
Value untypedValue(const YamlNode &node);

} // namespace sw
