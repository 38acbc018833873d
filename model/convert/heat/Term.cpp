#include "model/convert/heat/Term.h"

#include "model/Limits.h"
#include "model/Translation.h"

#include <algorithm>

namespace sw::convert::heat {
namespace {

Term withPlaceOf(Term term, const Term &original)
{
    term.node.key = original.node.key;
    term.node.comment = original.node.comment;
    term.node.origin = original.node.origin;
    return term;
}

/// The term as a node whose code is the term's.
Node nodeForCode(const Term &term)
{
    if (term.form != Term::Form::List && term.form != Term::Form::Map)
        return term.form == Term::Form::Leaf && term.head.isEmpty() ? term.node
                                                                    : Node::expression(term.code());
    Node node = term.form == Term::Form::List ? Node::list() : Node::map();
    for (const Term &part : term.parts)
        node.append(nodeForCode(part)).key = part.node.key;
    return node;
}

} // namespace

Term Term::of(const Node &node)
{
    Term term{.node = node};
    if (node.form == Node::Form::Plain)
        term.type = node.text == u"true" || node.text == u"false" ? Type::Bool : Type::Number;
    else if (!node.isNull())
        term.type = Type::Text;
    return term;
}

Term Term::computed(const QString &code, Type type)
{
    if (code.size() > limits::fileBytes / 8)
        throw Unsupported{Tr::tr("Its expression would be too long.")};
    return {.type = type, .node = Node::expression(code)};
}

Term Term::list(std::vector<Term> items)
{
    return {.form = Form::List, .type = Type::List, .parts = std::move(items)};
}

bool Term::isScalar() const
{
    return form == Form::Leaf && (node.form == Node::Form::Text || node.form == Node::Form::Plain);
}

void Term::set(const QString &key, Term value)
{
    std::erase_if(parts, [&](const Term &part) { return part.node.key == key; });
    value.node.key = key;
    if (!value.isNull())
        parts.push_back(std::move(value));
}

Term Term::entry(const QString &key) const
{
    if (form == Form::Choice)
        return eachResult(*this, [&](const Term &result) { return result.entry(key); });
    if (isComputed()) {
        Term value = computed("try(" + operand() + accessCode(key) + ", null)");
        value.nullable = true;
        return value;
    }
    const auto found = std::ranges::find_if(parts, [&](const Term &part) { return part.node.key == key; });
    return form == Form::Map && found != parts.end() ? *found : Term();
}

Node Term::written() const
{
    Node result = form == Form::Leaf   ? node
                  : form == Form::List ? Node::list()
                  : form == Form::Map  ? Node::map()
                                       : Node::expression(code());
    if (form == Form::List || form == Form::Map) {
        for (const Term &part : parts)
            result.append(part.written()).key = part.node.key;
    }
    result.comment = node.comment;
    result.origin = node.origin;
    return result;
}

QString Term::code() const
{
    switch (form) {
    case Form::Choice:
        return head + " ? " + parts[0].operand() + " : " + parts[1].operand();
    case Form::Loop:
        return "[for " + head + " : " + parts[0].code() + ']';
    case Form::Concat:
        return "concat(" + list(parts).code().sliced(1).chopped(1) + ')';
    default:
        return head.isEmpty() ? codeOf(nodeForCode(*this)) : head;
    }
}

Term choose(const Term &condition, const Term &whenTrue, const Term &whenFalse)
{
    if (condition.isScalar() || condition.isNull())
        return condition.is("true") ? whenTrue : whenFalse;
    if (whenTrue.form == Term::Form::Leaf && whenFalse.form == Term::Form::Leaf) {
        if (whenTrue.code() == whenFalse.code())
            return whenTrue;
        if (whenTrue.code() == u"true" && whenFalse.code() == u"false")
            return condition;
    }
    const QString code = condition.code();
    return {.form = Term::Form::Choice,
            .type = whenTrue.type == Term::Type::Unknown ? whenFalse.type : whenTrue.type,
            .head = code.contains('?') ? operandCode(code) : code,
            .parts = {whenTrue, whenFalse},
            .nullable = whenTrue.isNull() || whenTrue.nullable || whenFalse.isNull() || whenFalse.nullable};
}

Term eachResult(const Term &term, const Rewrite &rewrite)
{
    if (term.form != Term::Form::Choice)
        return term.isNull() ? term : withPlaceOf(rewrite(term), term);
    return withPlaceOf(choose(Term::computed(term.head), eachResult(term.parts[0], rewrite),
                              eachResult(term.parts[1], rewrite)),
                       term);
}

Term eachItem(const Term &list, const Rewrite &rewrite)
{
    return eachResult(list, [&](Term result) -> Term {
        if (result.isComputed()) {
            return {.form = Term::Form::Loop,
                    .type = Term::Type::List,
                    .head = "item in " + orElse(result, Term::list()).operand(),
                    .parts = {rewrite(Term::computed("item"))}};
        }
        if (result.form == Term::Form::Leaf || result.form == Term::Form::Map)
            throw Unsupported{Tr::tr("It must be a list.")};
        for (Term &part : result.parts)
            part = result.form == Term::Form::Concat ? eachItem(part, rewrite) : eachResult(part, rewrite);
        if (result.form == Term::Form::List)
            std::erase_if(result.parts, [](const Term &part) { return part.isNull(); });
        return result;
    });
}

Term spliced(const Term &list)
{
    if (list.form != Term::Form::Concat)
        return list;
    Term whole = withPlaceOf(Term::list(), list);
    for (const Term &part : list.parts) {
        const Term inner = spliced(part);
        if (inner.form == Term::Form::List)
            whole.parts.insert(whole.parts.end(), inner.parts.begin(), inner.parts.end());
        else
            whole.parts.push_back(inner);
    }
    return whole;
}

Term equalsText(const Term &term, const QString &text)
{
    if (term.form == Term::Form::Choice)
        return choose(Term::computed(term.head), equalsText(term.parts[0], text),
                      equalsText(term.parts[1], text));
    return term.isComputed() ? Term::computed(term.operand() + " == " + quotedCode(text), Term::Type::Bool)
                             : Term::flag(term.is(text));
}

Term isAbsent(const Term &term)
{
    if (term.nullable)
        return Term::computed(term.operand() + " == null", Term::Type::Bool);
    return term.maybeEmpty ? equalsText(term, {}) : Term::flag(term.isNull() || term.is({}));
}

Term orElse(const Term &term, const Term &fallback)
{
    Term present = term;
    present.nullable = present.maybeEmpty = false;
    return choose(isAbsent(term), fallback, present);
}

Term picked(const Term &collection, const Term &key)
{
    return eachResult(collection, [&](const Term &whole) -> Term {
        bool isIndex = false;
        const qsizetype index = key.isScalar() ? key.node.text.toUInt(&isIndex) : 0;
        if (whole.form == Term::Form::List && isIndex && index < qsizetype(whole.parts.size()))
            return whole.parts[index];
        if (whole.form == Term::Form::Map && key.isScalar())
            return whole.entry(key.node.text);
        if (isIndex)
            return Term::computed(whole.operand() + '[' + QString::number(index) + ']');
        return Term::computed(whole.operand()
                              + (key.isScalar() ? accessCode(key.node.text) : '[' + key.code() + ']'));
    });
}

Term asText(const Term &term)
{
    if (term.isNull())
        return Term::text({});
    if (term.form == Term::Form::Choice)
        return choose(Term::computed(term.head), asText(term.parts[0]), asText(term.parts[1]));
    if (term.type == Term::Type::Bool)
        return choose(term, Term::text("True"), Term::text("False"));
    if (term.type == Term::Type::List || term.type == Term::Type::Map)
        return Term::computed("jsonencode(" + term.code() + ')', Term::Type::Text);
    return term.nullable ? orElse(term, Term::text({})) : term;
}

Term concatenated(const std::vector<Term> &texts)
{
    std::list<Node> nodes;
    qsizetype size = 0;
    for (const Term &text : texts) {
        size += nodes.emplace_back(text.written()).text.size();
        if (size > limits::fileBytes / 8)
            throw Unsupported{Tr::tr("Its text would be too long.")};
    }
    return Term::of(joined(nodes));
}

Term asReference(const Term &term)
{
    return eachResult(term, [](Term result) -> Term {
        if (!result.resource.isEmpty()) {
            const bool isKey = !result.resource.contains('[');
            return {.node = isKey ? Node::literal(result.resource) : Node::expression(result.resource),
                    .head = result.resource};
        }
        if (result.isScalar()) {
            const Node name = Node::literal(result.node.text);
            return name.text.isEmpty() ? Term()
                                       : Term{.node = Node::map({{"existing", name}}), .head = codeOf(name)};
        }
        for (Term &part : result.parts)
            part = asReference(part);
        return result.maybeEmpty ? orElse(result, {}) : result;
    });
}

} // namespace sw::convert::heat
