#include "model/expressions/Evaluator.h"

#include "model/Translation.h"
#include "model/expressions/Access.h"
#include "model/expressions/Conversions.h"
#include "model/expressions/Failure.h"
#include "model/expressions/Operators.h"

#include <algorithm>

namespace sw::language {
namespace {

/// Unwinding takes far longer than a step, and longer for each level.
constexpr qint64 stepsPerFailedLevel = 50;

bool continuesAttributeSplat(const syntax::Step &step)
{
    return step.kind == syntax::Step::Kind::Attribute || step.kind == syntax::Step::Kind::LegacyIndex;
}

} // namespace

Value Evaluator::evaluate(const syntax::Node &node)
{
    try {
        m_meter.step();
        return std::visit([this](const auto &form) { return valueOf(form); }, node.form);
    } catch (Failure &failure) {
        if (failure.offset < 0)
            failure.offset = node.range.begin;
        if (!failure.isLimit)
            m_meter.step(stepsPerFailedLevel);
        throw;
    }
}

std::optional<Value> Evaluator::attempt(const syntax::Node &node)
{
    const qsizetype bound = m_bindings.size();
    try {
        return evaluate(node);
    } catch (const Failure &failure) {
        if (failure.isLimit)
            throw;
        m_bindings.resize(bound);
        return std::nullopt;
    }
}

void Evaluator::addReferred(const syntax::Node &node, MarkSet &marks)
{
    m_meter.step(node.range.end - node.range.begin);
    for (const syntax::FreeName &name : syntax::freeNames(node)) {
        Value value = lookUp(name.name).value_or(Value());
        for (const Value &key : name.path) {
            marks.add(value.marks());
            if (value.isMap() && key.isString())
                value = value.asMap().value(key.asString());
            else if (value.isList() && key.isNumber() && key.asNumber() < double(value.asList().size()))
                value = value.asList().value(qsizetype(key.asNumber()));
            else
                break;
        }
        marks.addDeep(value);
    }
}

std::optional<Value> Evaluator::lookUp(const QString &name)
{
    m_meter.scan(name.size());
    for (qsizetype i = m_bindings.size() - 1; i >= 0; --i) {
        if (m_bindings.at(i).name == name)
            return m_bindings.at(i).value;
    }
    if (!m_roots.contains(name))
        m_roots.insert(name, m_scope.lookup ? m_scope.lookup(name) : std::nullopt);
    return m_roots.value(name);
}

Value Evaluator::valueOf(const syntax::Name &form)
{
    if (auto value = lookUp(form.name))
        return std::move(*value);
    throw Failure{
        "unknown-name", Tr::tr("Nothing here is named \"%1\"").arg(form.name.left(80)),
        Tr::tr("Check the spelling. Variables start with var., locals with local., and text needs quotes.")};
}

Value Evaluator::valueOf(const syntax::Tuple &form)
{
    ListBuilder list(m_meter);
    for (const syntax::Node *item : form.items)
        list.add(evaluate(*item));
    return list.value();
}

Value Evaluator::valueOf(const syntax::Object &form)
{
    MapBuilder map(m_meter);
    MarkSet marks(m_meter);
    bool known = true;
    for (const syntax::Object::Item &item : form.items) {
        const Value key = evaluate(*item.key);
        const Value entry = evaluate(*item.value);
        marks.add(key.marks());
        known = known && !key.isUnknown();
        if (key.isUnknown())
            marks.addDeep(entry);
        else
            map.set(placedAt(item.key->range.begin, [&] { return textOf(key); }), entry);
    }
    if (!known)
        marks.addDeep(map.value());
    return marks.appliedTo(known ? map.value() : Value::unknown());
}

Value Evaluator::valueOf(const syntax::Unary &form)
{
    return applyUnary(form.op, evaluate(*form.operand));
}

Value Evaluator::valueOf(const syntax::Chain &form)
{
    MarkSet marks(m_meter);
    Value result = evaluate(*form.first);
    for (const syntax::Chain::Link &link : form.links) {
        if (decidesAlone(link.op, result)) {
            marks.add(result.marks());
            return marks.appliedTo(boolOf(result));
        }
        result = applyBinary(link.op, result, evaluate(*link.operand), marks, m_meter);
    }
    return marks.appliedTo(result);
}

Value Evaluator::valueOf(const syntax::Conditional &form)
{
    const Value condition = evaluate(*form.condition);
    MarkSet marks(m_meter);
    marks.add(condition.marks());
    if (condition.isUnknown()) {
        addReferred(*form.whenTrue, marks);
        addReferred(*form.whenFalse, marks);
        return marks.appliedTo(Value::unknown());
    }
    const bool holds = boolOf(condition);
    const Value taken = evaluate(holds ? *form.whenTrue : *form.whenFalse);
    const syntax::Node &untaken = holds ? *form.whenFalse : *form.whenTrue;
    // The other branch matters for its type alone, and a template's is known without building its text.
    const auto other = untaken.as<syntax::Template>() ? Value(QString()) : attempt(untaken);
    return marks.appliedTo(other ? unified(taken, *other, m_meter) : taken);
}

Value Evaluator::valueOf(const syntax::Traversal &form)
{
    return follow(evaluate(*form.source), {form.steps.constData(), size_t(form.steps.size())});
}

Value Evaluator::follow(Value value, std::span<const syntax::Step> steps)
{
    while (!steps.empty()) {
        const syntax::Step &step = steps.front();
        steps = steps.subspan(1);
        if (step.key) {
            const Value key = evaluate(*step.key);
            value = placedAt(step.range.begin, [&] { return pick(value, key, m_meter); });
        } else if (!value.isUnknown()) {
            const size_t count =
                step.kind == syntax::Step::Kind::Splat
                    ? steps.size()
                    : std::ranges::find_if_not(steps, continuesAttributeSplat) - steps.begin();
            value = splat(value, steps.first(count));
            steps = steps.subspan(count);
        }
    }
    return value;
}

Value Evaluator::splat(const Value &source, std::span<const syntax::Step> steps)
{
    if (source.isList() && steps.empty())
        return source;
    m_meter.step(source.asMap().size());
    ListBuilder list(m_meter);
    for (const Value &item : splatItems(source))
        list.add(follow(asElementOf(source, item), steps));
    return list.value().withMarks(source.marks());
}

Value Evaluator::valueOf(const syntax::Template &form)
{
    TextBuilder text(m_meter);
    MarkSet marks(m_meter);
    bool known = true;
    for (const syntax::Node *part : form.parts) {
        const Value value = evaluate(*part);
        marks.add(value.marks());
        known = known && !value.isUnknown();
        if (!value.isUnknown())
            text.add(placedAt(part->range.begin, [&] { return textOf(value); }));
        if (value.isString() && value.marks().sensitive && m_scope.onSecret)
            m_scope.onSecret(value.asString());
    }
    return marks.appliedTo(known ? text.value() : Value::unknown());
}

Value Evaluator::valueOf(const syntax::Interpolation &form)
{
    Value value = evaluate(*form.inner);
    if (!value.isString() || (form.blankBefore.isEmpty() && form.blankAfter.isEmpty()))
        return value;
    TextBuilder text(m_meter);
    for (const QString &part : {form.blankBefore, value.asString(), form.blankAfter})
        text.add(part);
    return text.value().withMarks(value.marks());
}

} // namespace sw::language
