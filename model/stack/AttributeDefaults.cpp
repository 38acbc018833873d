#include "model/stack/AttributeDefaults.h"

#include "model/expressions/Expression.h"
#include "model/expressions/Functions.h"
#include "model/expressions/Parser.h"

namespace sw {
namespace {

class DefaultFiller {
public:
    explicit DefaultFiller(const QString &typeText) : m_typeText(typeText) {}

    Value fill(const syntax::Node &type, Value value)
    {
        const auto *call = type.as<syntax::Call>();
        if (!call || call->arguments.isEmpty())
            return value;
        const syntax::Node &inner = *call->arguments.first();
        if (call->function->name == u"optional")
            return fill(inner,
                        value.isNull() && call->arguments.size() > 1 ? constant(*call->arguments[1]) : value);
        if (value.depth() == 0 || !value.resourceAddress().isEmpty())
            return value;
        Value::List items = value.asList();
        Value::Map entries = value.asMap();
        if (const auto *attributes = inner.as<syntax::Object>()) {
            for (const auto &[key, attribute] : attributes->items) {
                const auto *word = key->as<syntax::Literal>();
                const QString name = word ? word->value.asString() : QString();
                if (const Value filled = fill(*attribute, entries.value(name)); !filled.isNull())
                    entries[name] = filled;
            }
        } else {
            for (Value &item : items)
                item = fill(inner, item);
            for (Value &entry : entries)
                entry = fill(inner, entry);
        }
        return (value.isList() ? Value(items) : Value(entries)).withMarks(value.marks());
    }

    bool failed = false;

private:
    Value constant(const syntax::Node &node)
    {
        if (!m_constants.contains(&node)) {
            const Result<Expression> code =
                Expression::parse(m_typeText.sliced(node.range.begin, node.range.end - node.range.begin));
            const Scope nothing{.lookup = [](const QString &) { return std::optional<Value>(); },
                                .readFile = [](const QString &) { return Result<QString>(Diagnostic()); }};
            const Result<Value> value = code ? code->evaluate(nothing) : code.diagnostics();
            failed = failed || !value;
            m_constants[&node] = value ? *value : Value();
        }
        return m_constants[&node];
    }

    QString m_typeText;
    QHash<const syntax::Node *, Value> m_constants;
};

} // namespace

std::optional<Value> withAttributeDefaults(const QString &typeText, const Value &value)
{
    static const Function optional{
        "optional", {{.name = "parts", .count = Parameter::Count::Any}}, nullptr, ""};
    static const Function other{"type", optional.parameters, nullptr, ""};
    if (!typeText.contains(u"optional"))
        return value;
    syntax::Tree tree{typeText};
    const language::Dialect types{
        [](const QString &name) { return name == optional.name ? &optional : &other; }};
    // A type may leave out commas that an expression needs. That matters only if it has defaults.
    if (!language::Parser(tree, types).parse(language::Parser::Start::Expression).isEmpty())
        return typeText.contains(',') ? std::nullopt : std::optional(value);
    DefaultFiller filler(typeText);
    const Value filled = filler.fill(*tree.root, value);
    return filler.failed ? std::nullopt : std::optional(filled);
}

} // namespace sw
