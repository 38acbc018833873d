#pragma once

#include "model/expressions/Expression.h"
#include "model/yaml/Yaml.h"

#include <QHash>

namespace sw {

struct Field;
struct Template;
using TemplatePtr = std::shared_ptr<const Template>;

struct TemplateEntry {
    QString name; ///< As written.
    TemplatePtr key;
    TemplatePtr value;
};

/// A piece of a stack file with its expressions parsed. What could not be parsed is an unknown constant,
/// so the rest of the file can still be checked.
struct Template {
    enum class Form { Constant, Expression, List, Map };

    Form form = Form::Constant;
    SourceLocation location;
    Value constant;
    std::optional<Expression> expression;
    QString written;       ///< The expression's text.
    bool bareWord = false; ///< The expression is a reference written without `${}`.

    QList<TemplatePtr> items;
    QList<TemplateEntry> entries;

    const TemplateEntry *entry(const QString &name) const;
    /// The part that gave an item or entry of the value, or this one where an expression gave it all.
    const Template &part(qsizetype index) const;
    const Template &part(const QString &name) const;
};

/// Parses expressions. Each YAML node is parsed once, however many aliases lead to it.
class TemplateCompiler {
public:
    explicit TemplateCompiler(Diagnostics &diagnostics) : m_diagnostics(diagnostics) {}

    /// `field`, if given, tells where a bare word is a reference and not text.
    TemplatePtr compile(const YamlPtr &node, const Field *field = nullptr);

private:
    Template scalar(const YamlPtr &node, const Field *field);
    Template mapping(const YamlPtr &node, const Field *field);
    Template parsed(const Result<Expression> &expression, const SourceLocation &location);

    Diagnostics &m_diagnostics;
    QHash<std::pair<const YamlNode *, const Field *>, TemplatePtr> m_compiled;
};

/// Calls `visit` for each expression within.
void forEachExpression(const Template &root, const std::function<void(const Template &)> &visit);

/// What fails to evaluate is reported, and is unknown in the result.
Value evaluate(const Template &root, const Scope &scope, Diagnostics &diagnostics);

/// Keys that start with "x-" are the user's own wherever keys have a meaning for us.
inline bool isUsersKey(const QString &key)
{
    return key.startsWith(QLatin1String("x-"));
}

} // namespace sw
