#include "model/stack/Template.h"

#include "model/Translation.h"
#include "model/kinds/Field.h"
#include "model/stack/DocumentReader.h"
#include "model/values/Cidr.h"
#include "model/values/ValueText.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw {
namespace {

bool takesBareWords(const Field *field)
{
    if (field && field->type == FieldType::Record)
        field = findField(field->fields, field->bareKey);
    return field && field->type == FieldType::Reference;
}

Value withinLimits(Value value, const Template &at, Diagnostics &diagnostics)
{
    if (value.weight() <= limits::resultWeight && value.depth() <= limits::resultDepth)
        return value;
    diagnostics += Diagnostic::error("result-too-large",
                                     Tr::tr("This value is past the limit of %1 MiB or %2 levels.")
                                         .arg(limits::resultWeight >> 20)
                                         .arg(limits::resultDepth),
                                     Tr::tr("Look for values that repeat each other."), at.location);
    return Value::unknown();
}

Value evaluateMap(const Template &map, const Scope &scope, Diagnostics &diagnostics)
{
    Value::Map entries;
    Marks ofKeys;
    bool keysKnown = true;
    for (const TemplateEntry &entry : map.entries) {
        const Value key = evaluate(*entry.key, scope, diagnostics);
        const Value value = evaluate(*entry.value, scope, diagnostics);
        const auto name = scalarText(key);
        ofKeys |= key.marks();
        if (key.isUnknown()) {
            keysKnown = false;
            ofKeys |= value.deepMarks();
        } else if (!name || entries.contains(*name)) {
            diagnostics += Diagnostic::error(
                "invalid-key", Tr::tr("This key gives %1, which is not a new name.").arg(displayText(key)),
                Tr::tr("Make each key give different text."), entry.key->location);
        } else {
            entries[*name] = value;
        }
    }
    const Value whole = entries;
    return (keysKnown ? whole : Value::unknown().withMarks(whole.deepMarks())).withMarks(ofKeys);
}

} // namespace

const TemplateEntry *Template::entry(const QString &name) const
{
    const auto found = std::ranges::find(entries, name, &TemplateEntry::name);
    return found == entries.end() ? nullptr : &*found;
}

const Template &Template::part(qsizetype index) const
{
    return index < items.size() ? *items[index] : *this;
}

const Template &Template::part(const QString &name) const
{
    const TemplateEntry *found = entry(name);
    return found ? *found->value : *this;
}

TemplatePtr TemplateCompiler::compile(const YamlPtr &node, const Field *field)
{
    if (!node)
        return nullptr;
    if (TemplatePtr known = m_compiled.value({node.get(), field}))
        return known;
    Template result{.form = Template::Form::List, .location = node->location};
    if (node->isScalar())
        result = scalar(node, field);
    else if (node->isMapping())
        result = mapping(node, field);
    for (const YamlPtr &item : node->items)
        result.items += compile(item, field);
    return m_compiled[{node.get(), field}] = std::make_shared<const Template>(std::move(result));
}

Template TemplateCompiler::scalar(const YamlPtr &node, const Field *field)
{
    static const QRegularExpression address(
        R"(\A([A-Za-z_][\w-]*(\[([0-9]+|\*|"[^"\\$%]*")\])?)(\.(?1))*\z)");
    const auto locator = [node](qsizetype offset) { return node->locationAt(offset); };
    if (isTemplate(node->text)) {
        Template text = parsed(Expression::parseTemplate(node->text, locator), node->location);
        text.written = node->text;
        return text;
    }
    if (node->isNull() || !takesBareWords(field)
        || (findField(field->fields, "address") && IpAddress::parse(node->text))
        || (findField(field->fields, "size") && parseNumber(node->text)))
        return {.location = node->location, .constant = untypedValue(*node)};
    if (!address.match(node->text).hasMatch()) {
        m_diagnostics += noSuchResource(node->text, node->location);
        return {.location = node->location, .constant = Value::unknown()};
    }
    Template word = parsed(Expression::parse(node->text, locator), node->location);
    word.bareWord = true;
    return word;
}

Template TemplateCompiler::mapping(const YamlPtr &node, const Field *field)
{
    const bool takesAnyKey = field && field->type == FieldType::TextMap;
    if (const YamlPtr text = node->find("literal");
        text && text->isScalar() && node->entries.size() == 1 && !takesAnyKey)
        return {.location = text->location, .constant = text->text};

    const bool isRecord = field && field->type == FieldType::Record;
    Template map{.form = Template::Form::Map, .location = node->location};
    for (const YamlEntry &entry : node->entries) {
        if (isRecord && isUsersKey(entry.key))
            continue;
        Template key{.location = entry.keyLocation, .constant = entry.key};
        if (isTemplate(entry.key)) {
            const auto locator = [place = entry.keyLocation](qsizetype) { return place; };
            key = parsed(Expression::parseTemplate(entry.key, locator), entry.keyLocation);
        }
        map.entries += {entry.key, std::make_shared<const Template>(std::move(key)),
                        compile(entry.value, isRecord ? findField(field->fields, entry.key) : nullptr)};
    }
    return map;
}

Template TemplateCompiler::parsed(const Result<Expression> &expression, const SourceLocation &location)
{
    m_diagnostics += expression.diagnostics();
    if (!expression)
        return {.location = location, .constant = Value::unknown()};
    return {.form = Template::Form::Expression, .location = location, .expression = *expression};
}

void forEachExpression(const Template &root, const std::function<void(const Template &)> &visit)
{
    if (root.expression)
        visit(root);
    for (const TemplatePtr &item : root.items)
        forEachExpression(*item, visit);
    for (const TemplateEntry &entry : root.entries) {
        forEachExpression(*entry.key, visit);
        forEachExpression(*entry.value, visit);
    }
}

Value evaluate(const Template &root, const Scope &scope, Diagnostics &diagnostics)
{
    if (scope.budget)
        --scope.budget->steps;
    switch (root.form) {
    case Template::Form::Constant:
        return root.constant;
    case Template::Form::Expression: {
        const Result<Value> result = root.expression->evaluate(scope);
        diagnostics += result.diagnostics();
        return result ? *result : Value::unknown();
    }
    case Template::Form::List: {
        Value::List items;
        for (const TemplatePtr &item : root.items)
            items += evaluate(*item, scope, diagnostics);
        return withinLimits(items, root, diagnostics);
    }
    case Template::Form::Map:
        break;
    }
    return withinLimits(evaluateMap(root, scope, diagnostics), root, diagnostics);
}

} // namespace sw
