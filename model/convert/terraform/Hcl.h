#pragma once

#include "model/diagnostics/Result.h"
#include "model/expressions/Functions.h"
#include "model/expressions/Syntax.h"

#include <QHash>

#include <list>
#include <map>

namespace sw {
struct YamlNode;
}

namespace sw::convert::terraform {

/// An argument or a block. A whole file is a block without a name.
struct Item {
    QString name;
    QStringList labels;
    const syntax::Node *value = nullptr; ///< Null for a block.
    std::vector<Item> body;
    SourceLocation place;
    QString comment;

    const Item *find(const QString &wanted) const;
};

/// Reads HCL, old and current, and its JSON form. It owns the expressions of all that it has read.
/// Terraform 0.11 and JSON do not tell a block from a map, so either can be asked for as the other.
class HclReader {
public:
    /// A file whose name ends in ".json" is read as JSON.
    Result<Item> read(const QByteArray &bytes, const QString &file);

    const syntax::Node &valueOf(const Item &item);
    /// The blocks that an item stands for, each with that many labels. Nothing if it has another shape.
    std::optional<std::vector<Item>> blocksOf(const Item &item, qsizetype labels = 0) const;
    /// The expression within text, as in `depends_on = ["a.b"]`. Any other node stands for itself.
    const syntax::Node &unquoted(const syntax::Node &node);
    /// For an item of a list, or the key of a map's entry.
    QString commentOn(const syntax::Node *node) const { return m_comments.value(node); }

private:
    class BodyParser;

    Result<Item> readNative(const QString &text, const QString &file);
    Result<Item> readJson(const QByteArray &bytes, const QString &file);
    const syntax::Node *fromJson(const YamlNode &json, Diagnostics &problems);
    const syntax::Node *make(syntax::Form form);
    const Function &standIn(const QString &name);
    Item entryOf(const syntax::Object::Item &entry, const SourceLocation &around) const;

    std::list<syntax::Tree> m_trees;
    std::list<syntax::Node> m_made;
    std::map<QString, Function> m_functions;
    QHash<const syntax::Node *, QString> m_comments;
    QHash<const syntax::Node *, SourceLocation> m_places;
};

/// What is within brackets and within `"${...}"`.
const syntax::Node &unwrapped(const syntax::Node &node);
/// The text of a literal or of a bare word, as in `when = destroy`; else empty.
QString wordOf(const syntax::Node *node);
QString joinedComments(const QString &first, const QString &second);

} // namespace sw::convert::terraform
