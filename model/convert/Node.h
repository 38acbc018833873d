#pragma once

#include "model/diagnostics/Diagnostic.h"
#include "model/expressions/Expression.h"
#include "model/values/Value.h"

#include <list>

namespace sw::convert {

/// A piece of a YAML file that is being drafted. A map keeps its keys in the order in which they came.
struct Node {
    enum class Form {
        Null,
        Plain,    ///< A number or a bool.
        Text,     ///< Means just what it says: `${` in it is escaped when it is written.
        Template, ///< Written as it is, `${...}` and `$${` included.
        List,
        Map
    };

    Form form = Form::Null;
    QString text;
    std::list<Node> members; ///< A reference to one stays good while others come and go.
    QString key;             ///< Within a map. It is written as it is, so it may be a template.
    QString comment;         ///< Lines to stand above it, without `#`.
    QStringList marks;       ///< Comments after its last member, on what is missing from it.
    SourceLocation origin;   ///< Its place in the source. Without one, that of what holds it counts.
    QString title;           ///< What the source calls it, for the report. By default, its keys.

    static Node plain(const QString &text);
    static Node flag(bool value);
    /// Also for a kind's name, and for a bare reference such as `web[0]`.
    static Node literal(const QString &text);
    static Node templated(const QString &text);
    /// `${code}`.
    static Node expression(const QString &code);
    static Node list(std::list<Node> items = {});
    static Node map(std::initializer_list<std::pair<QString, Node>> entries = {});
    static Node of(const Value &value);

    bool isNull() const { return form == Form::Null; }
    bool isList() const { return form == Form::List; }
    bool isMap() const { return form == Form::Map; }
    /// Whether there is no template anywhere within.
    bool isConstant() const;

    Node *find(const QString &name);
    const Node *find(const QString &name) const;
    /// The entry, added as null if there is none. A null node becomes a map.
    Node &operator[](const QString &name);
    Node &set(const QString &name, Node value);
    /// A null node becomes a list.
    Node &append(Node item);
    /// Removes the entry. Null if there was none.
    Node take(const QString &name);
};

/// A template as runs of text, still escaped, and the `${...}` and `%{...}` between them, by turns. The first
/// and the last are text, perhaps empty.
QStringList templateRuns(const QString &text);
/// Scalars and expressions one after another, as one text.
Node joined(const std::list<Node> &parts);
/// Text as a string of the expression language, with its quotes.
QString quotedCode(const QString &text);
/// The node as one expression, without `${}`.
QString codeOf(const Node &node);
/// `.name`, or `["some name"]`.
QString accessCode(const QString &name);
/// Code in brackets, unless it can stand before `.x` or beside an operator as it is.
QString operandCode(const QString &code);

} // namespace sw::convert
