#include "model/convert/terraform/Code.h"

#include "model/values/ValueText.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw::convert::terraform {
namespace {

bool holdsBlank(const Value &value)
{
    return value.isNull() || value == "" || value == 0 || std::ranges::any_of(value.asList(), holdsBlank)
           || std::ranges::any_of(value.asMap(), holdsBlank);
}

bool holdsObjects(const Shape &shape)
{
    return shape.type || shape.module || shape.entries || (shape.element && holdsObjects(*shape.element));
}

} // namespace

Shape Shape::collectionOf(const Shape &element)
{
    Shape each = element;
    each.usual.reset();
    each.variable.clear();
    return {.element = std::make_shared<const Shape>(each), .mayBeBlank = element.mayBeBlank};
}

Shape Shape::member(const std::optional<Value> &key) const
{
    Shape inner{.mayBeBlank = mayBeBlank};
    if (element)
        inner = *element;
    else if (entries && !entries->isEmpty())
        inner = key ? entries->value(key->asString(), inner) : entries->first();
    inner.variable.clear();
    inner.mayBeBlank = inner.mayBeBlank || (mayBeBlank && !(entries && key));
    if (!key)
        inner.usual.reset();
    else if (usual)
        inner.usual = usual->isList() ? usual->asList().value(qsizetype(std::clamp(key->asNumber(), 0., 1e9)))
                                      : (*usual)[key->asString()];
    return inner;
}

Shape Shape::merged(const Shape &other) const
{
    Shape either = holdsObjects(*this) ? *this : other;
    either.usual.reset();
    either.variable.clear();
    either.mayBeBlank = mayBeBlank || other.mayBeBlank;
    either.isSet = isSet || other.isSet;
    either.isAnchored = isAnchored && other.isAnchored;
    if (block && other.block && block != other.block)
        either.block = nullptr;
    return either;
}

Code Code::of(const Value &value)
{
    static const QRegularExpression anchor(R"(\A([/~]|[A-Za-z]:[/\\]))");
    const Node node = Node::of(value);
    return {.text = codeOf(node),
            .constant = value,
            .form = node,
            .shape = {.usual = value,
                      .mayBeBlank = holdsBlank(value),
                      .isAnchored = value.isNull() || value == "" || value.asString().contains(anchor)}};
}

Code Code::list(const std::vector<Code> &items)
{
    Code whole{.constant = Value::List(), .form = Node::list(), .items = items};
    QStringList texts;
    Value::List values;
    Shape element = items.empty() ? Shape() : items.front().shape;
    for (const Code &item : items) {
        texts += item.text;
        values += item.constant.value_or(Value::unknown());
        whole.form->append(item.node());
        element = element.merged(item.shape);
    }
    whole.text = '[' + texts.join(", ") + ']';
    whole.shape = Shape::collectionOf(element);
    whole.constant = whole.shape.usual =
        Value(values).isKnown() ? std::optional(Value(values)) : std::nullopt;
    return whole;
}

Code Code::record(const QList<std::pair<QString, Code>> &entries)
{
    Code whole{.form = Node::map()};
    QStringList texts;
    for (const auto &[key, value] : entries) {
        if (value.isNull())
            continue;
        texts += key + " = " + value.text;
        whole.form->set(key, value.node());
    }
    whole.text = '{' + texts.join(", ") + '}';
    return whole;
}

Code Code::joined(const std::vector<Code> &parts)
{
    std::vector<Code> runs;
    QString pending;
    for (const Code &part : parts) {
        if (const auto text = part.constant ? scalarText(*part.constant) : std::nullopt) {
            pending += *text;
            continue;
        }
        // Before "${", a dollar sign would make it an escape.
        const bool endsInDollar = pending.endsWith('$');
        runs.push_back(of(pending.chopped(endsInDollar ? 1 : 0)));
        if (endsInDollar)
            runs.push_back(tight("\"$\""));
        runs.push_back(part);
        pending.clear();
    }
    if (runs.empty())
        return of(pending);
    runs.push_back(of(pending));
    QString quoted;
    QString plain;
    for (const Code &run : runs) {
        quoted += run.embedded(true);
        plain += run.embedded(false);
    }
    return {.text = '"' + quoted + '"',
            .form = Node::templated(plain),
            .shape = {.isAnchored = parts.front().shape.isAnchored && !parts.front().is("")}};
}

Code Code::reference(const QString &subject)
{
    static const QRegularExpression bare(R"(\A[A-Za-z_][\w-]*(\[[0-9]+\])?\z)");
    Code code = tight(subject);
    if (bare.match(subject).hasMatch())
        code.form = Node::literal(subject);
    return code;
}

Code Code::call(const QString &function, const std::vector<Code> &arguments)
{
    QStringList texts;
    for (const Code &argument : arguments)
        texts += argument.text;
    return tight(function + '(' + texts.join(", ") + ')');
}

bool Code::variesByMember() const
{
    static const QRegularExpression use(R"((?<![\w.-])(count\.index|each\.(key|value)))");
    return text.contains(use);
}

QString Code::embedded(bool inQuotes) const
{
    const bool isText = form && (form->form == Node::Form::Template || (constant && constant->isString()));
    if (!isText)
        return "${" + text + '}';
    if (inQuotes)
        return text.sliced(1, text.size() - 2);
    return constant ? escapedTemplate(form->text) : form->text;
}

Node Code::node() const
{
    return form ? *form : Node::expression(text);
}

Code choice(const Code &condition, const Code &whenTrue, const Code &whenFalse)
{
    if (condition.constant)
        return condition.is(true) || condition.is("true") ? whenTrue : whenFalse;
    if (whenTrue.text == whenFalse.text)
        return whenTrue;
    Code either = Code::loose((condition.text.contains('?') ? condition.operand() : condition.text) + " ? "
                              + whenTrue.operand() + " : " + whenFalse.operand());
    either.shape = whenTrue.shape.merged(whenFalse.shape);
    return either;
}

Code equality(const Code &code, const Value &value)
{
    return code.constant ? Code::of(*code.constant == value)
                         : Code::loose(code.operand() + " == " + Code::of(value).text);
}

Code both(const Code &first, const Code &second)
{
    if (first.constant || second.constant)
        return first.constant ? choice(first, second, first) : choice(second, first, second);
    return Code::loose(first.operand() + " && " + second.operand());
}

Code negation(const Code &condition)
{
    return condition.constant ? Code::of(!condition.is(true) && !condition.is("true"))
                              : Code::loose('!' + condition.operand());
}

Code unlessBlank(const Code &code)
{
    const QString tested = code.text.section(" != \"\" ? ", 0, 0);
    const bool isGuarded = code.text == tested + " != \"\" ? " + tested + " : null";
    if (!code.shape.mayBeBlank || !code.items.empty() || isGuarded)
        return code;
    return choice(equality(code, ""), Code::null(), code);
}

Code firstGiven(const Code &first, const Code &second)
{
    if (first.isNull() || first.is(""))
        return second;
    if (first.constant || second.isNull() || !first.shape.mayBeBlank)
        return first;
    const Code given = Code::call("coalesce", {first, second});
    if (!second.shape.mayBeBlank)
        return given;
    return Code::call("try", {given, Code::null()});
}

} // namespace sw::convert::terraform
