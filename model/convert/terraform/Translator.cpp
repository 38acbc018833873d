#include "model/convert/terraform/Translator.h"

#include "model/Limits.h"
#include "model/Translation.h"
#include "model/values/ValueText.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace sw::convert::terraform {
namespace {

using syntax::Operator;

constexpr qsizetype longestPath = 4096;

QString symbolOf(Operator op)
{
    static const QStringList symbols{
        "||", "&&", "==", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/", "%", "-", "!"};
    return symbols[int(op)];
}

/// Text with directives around it.
Code directed(const std::vector<std::pair<QString, Code>> &sections, const QString &closer)
{
    QString quoted;
    QString plain;
    for (const auto &[directive, body] : sections) {
        const bool endsInPercent = body.embedded(false).endsWith('%');
        const QString guard = endsInPercent ? "${\"\"}" : "";
        quoted += "%{ " + directive + " }" + body.embedded(true) + guard;
        plain += "%{ " + directive + " }" + body.embedded(false) + guard;
    }
    return {.text = '"' + quoted + closer + '"', .form = Node::templated(plain + closer)};
}

} // namespace

Translator Translator::guarded() const
{
    Translator copy = *this;
    copy.m_isGuarded = true;
    return copy;
}

Translator Translator::quiet() const
{
    Translator copy = guarded();
    copy.m_isQuiet = true;
    return copy;
}

Code Translator::translate(const syntax::Node &node) const
{
    const QScopedValueRollback depth(m_project->depth, m_project->depth + 1);
    if (m_project->depth > limits::expressionDepth)
        throw Untranslatable{Tr::tr("It is nested too deeply.")};
    Code code = form(unwrapped(node));
    if (code.text.size() > limits::fileBytes)
        throw Untranslatable{Tr::tr("It is too large.")};
    return code;
}

Code Translator::operand(const syntax::Node &node) const
{
    Code code = translate(node);
    if (code.form && !m_isQuiet)
        m_project->keepComments(*code.form);
    return code;
}

Code Translator::form(const syntax::Node &node) const
{
    if (const auto *literal = node.as<syntax::Literal>())
        return Code::of(literal->value);
    if (node.as<syntax::Name>())
        return traversal(node, {});
    if (const auto *path = node.as<syntax::Traversal>())
        return traversal(*path->source, {path->steps.constData(), size_t(path->steps.size())});
    if (const auto *list = node.as<syntax::Tuple>())
        return tuple(*list);
    if (const auto *map = node.as<syntax::Object>())
        return object(*map);
    if (const auto *unary = node.as<syntax::Unary>()) {
        const Code inner = operand(*unary->operand);
        if (unary->op == Operator::Negate && inner.constant && inner.constant->isNumber())
            return Code::of(0 - inner.constant->asNumber());
        return Code::loose(symbolOf(unary->op) + inner.operand());
    }
    if (const auto *operations = node.as<syntax::Chain>())
        return chain(*operations);
    if (const auto *either = node.as<syntax::Conditional>())
        return conditional(*either);
    if (const auto *invocation = node.as<syntax::Call>())
        return call(*invocation);
    if (const auto *repeated = node.as<syntax::For>())
        return loop(*repeated);
    if (const auto *lone = node.as<syntax::Interpolation>())
        return Code::joined({Code::of(lone->blankBefore), operand(*lone->inner), Code::of(lone->blankAfter)});
    return text(*node.as<syntax::Template>());
}

Code Translator::tuple(const syntax::Tuple &list) const
{
    std::vector<Code> items;
    for (const syntax::Node *item : list.items)
        items.push_back(translate(*item));
    Code whole = Code::list(items);
    auto member = whole.form->members.begin();
    for (const syntax::Node *item : list.items)
        (member++)->comment = m_project->reader.commentOn(item);
    return whole;
}

Code Translator::object(const syntax::Object &map) const
{
    Code whole;
    Node written = Node::map();
    QHash<QString, Node *> members;
    QStringList texts;
    Value::Map values;
    QMap<QString, Shape> shapes;
    for (const auto &[keyNode, valueNode] : map.items) {
        const Code key = operand(*keyNode);
        const Code value = translate(*valueNode);
        const QString name = key.constant ? scalarText(*key.constant).value_or(QString()) : QString();
        const bool isWord = accessCode(name).startsWith('.') && name != u"for";
        texts += (isWord ? name : key.constant ? key.text : '(' + key.text + ')') + " = " + value.text;
        const QString yamlKey = key.constant ? escapedTemplate(name) : key.embedded(false);
        Node *&member = members[yamlKey];
        if (!member)
            member = &written.members.emplace_back();
        *member = value.node();
        member->key = yamlKey;
        member->comment = m_project->reader.commentOn(keyNode);
        values[name] = key.constant && value.constant ? *value.constant : Value::unknown();
        shapes[name] = value.shape;
        whole.shape.mayBeBlank = whole.shape.mayBeBlank || value.shape.mayBeBlank;
    }
    whole.text = '{' + texts.join(", ") + '}';
    whole.shape.entries = std::make_shared<const QMap<QString, Shape>>(shapes);
    // In a stack file, a map with that one key is text.
    if (members.size() != 1 || !members.contains("literal"))
        whole.form = written;
    if (Value(values).isKnown())
        whole.constant = whole.shape.usual = Value(values);
    return whole;
}

Code Translator::asNumber(const Code &code)
{
    return code.shape.usual && code.shape.usual->isBool() ? choice(code, Code::of(1), Code::of(0)) : code;
}

Code Translator::chain(const syntax::Chain &operations) const
{
    const bool isArithmetic = operations.links.first().op >= Operator::Add;
    const auto part = [&](const syntax::Node &node) {
        const Code code = operand(node);
        if (node.as<syntax::Chain>() || node.as<syntax::Unary>())
            return code.text;
        return (isArithmetic ? asNumber(code) : code).operand();
    };
    QString text = part(*operations.first);
    for (const syntax::Chain::Link &link : operations.links)
        text += ' ' + symbolOf(link.op) + ' ' + part(*link.operand);
    return Code::loose(text);
}

Code Translator::conditional(const syntax::Conditional &either) const
{
    const Code condition = operand(*either.condition);
    const Translator inner = condition.text.contains(u"fileexists(") ? guarded() : *this;
    Code whenTrue = inner.operand(*either.whenTrue);
    Code whenFalse = inner.operand(*either.whenFalse);
    if (either.whenTrue->as<syntax::Template>() && either.whenFalse->as<syntax::Template>()
        && (either.whenFalse->children().isEmpty() || whenTrue.embedded(false).contains('\n'))) {
        return whenFalse.is("")
                   ? directed({{"if " + condition.text, whenTrue}}, "%{ endif }")
                   : directed({{"if " + condition.text, whenTrue}, {"else", whenFalse}}, "%{ endif }");
    }
    // Its author has seen to a blank value already.
    for (Code *branch : {&whenTrue, &whenFalse}) {
        const QString comparison = branch == &whenTrue ? " != " : " == ";
        if (condition.text == branch->text + comparison + "\"\""
            || condition.text == branch->text + comparison + "null")
            branch->shape.mayBeBlank = false;
    }
    return choice(condition, whenTrue, whenFalse);
}

QString Translator::freeName(const QString &wanted) const
{
    QStringList taken = m_module->keys;
    for (const Code &bound : m_bindings)
        taken += bound.text;
    return freeKey(taken.contains(wanted) ? wanted + "_item" : wanted, taken);
}

QString Translator::bindLoop(const QString &name, const Code &collection)
{
    Code value = Code::tight(freeName(name + "_value"));
    value.shape = collection.shape.member();
    const Code key = collection.shape.isSet ? value : Code::tight(freeName(name + "_key"));
    bind(name + ".value", value);
    bind(name + ".key", key);
    return "for " + (collection.shape.isSet ? QString() : key.text + ", ") + value.text + " in "
           + collection.text;
}

Code Translator::loop(const syntax::For &repeated) const
{
    using Yields = syntax::For::Yields;
    const Code collection = operand(*repeated.collection);
    Translator inner = *this;
    Code value = Code::tight(freeName(repeated.valueName));
    value.shape = collection.shape.member();
    inner.bind(repeated.valueName, value);
    QString head = "for ";
    if (!repeated.keyName.isEmpty()) {
        // Our sets are lists, whose keys are positions.
        const Code key = collection.shape.isSet ? value : Code::tight(inner.freeName(repeated.keyName));
        inner.bind(repeated.keyName, key);
        head += collection.shape.isSet ? QString() : key.text + ", ";
    }
    head += value.text + " in " + collection.text;
    const Code result = inner.operand(*repeated.value);
    if (repeated.yields == Yields::Text)
        return directed({{head, result}}, "%{ endfor }");
    const QString filter = repeated.condition ? " if " + inner.operand(*repeated.condition).text : QString();
    Code whole =
        Code::tight(repeated.yields == Yields::List
                        ? '[' + head + " : " + result.text + filter + ']'
                        : '{' + head + " : " + inner.operand(*repeated.key).text + " => " + result.text
                              + (repeated.yields == Yields::Groups ? " ..." : "") + filter + '}');
    whole.shape = Shape::collectionOf(repeated.yields == Yields::Groups ? Shape::collectionOf(result.shape)
                                                                        : result.shape);
    return whole;
}

Code Translator::text(const syntax::Template &parts) const
{
    std::vector<Code> codes;
    std::optional<QString> usual = QString();
    QStringList variables;
    for (const syntax::Node *part : parts.parts) {
        const Code &code = codes.emplace_back(operand(*part));
        const auto piece = code.shape.usual ? scalarText(*code.shape.usual) : std::nullopt;
        usual = usual && piece && usual->size() < longestPath ? std::optional<QString>(*usual + *piece)
                                                              : std::nullopt;
        if (!code.constant)
            variables += code.shape.variable;
    }
    // So that a path such as "${var.key}.pub" can be told to lead nowhere.
    Code whole = Code::joined(codes);
    if (usual && !whole.constant) {
        whole.shape.usual = *usual;
        whole.shape.variable = variables.size() == 1 ? variables.first() : QString();
    }
    return whole;
}

} // namespace sw::convert::terraform
