#include "model/expressions/Syntax.h"

namespace sw::syntax {
namespace {

struct ChildLister {
    using Nodes = QList<const Node *>;

    Nodes operator()(const Literal &) const { return {}; }
    Nodes operator()(const Name &) const { return {}; }
    Nodes operator()(const Parentheses &form) const { return {form.inner}; }
    Nodes operator()(const Interpolation &form) const { return {form.inner}; }
    Nodes operator()(const Unary &form) const { return {form.operand}; }
    Nodes operator()(const Tuple &form) const { return form.items; }
    Nodes operator()(const Call &form) const { return form.arguments; }
    Nodes operator()(const Template &form) const { return form.parts; }
    Nodes operator()(const Conditional &form) const
    {
        return {form.condition, form.whenTrue, form.whenFalse};
    }
    Nodes operator()(const For &form) const
    {
        return {form.collection, form.key, form.value, form.condition};
    }
    Nodes operator()(const Object &form) const
    {
        Nodes nodes;
        for (const Object::Item &item : form.items)
            nodes << item.key << item.value;
        return nodes;
    }
    Nodes operator()(const Chain &form) const
    {
        Nodes nodes{form.first};
        for (const Chain::Link &link : form.links)
            nodes += link.operand;
        return nodes;
    }
    Nodes operator()(const Traversal &form) const
    {
        Nodes nodes{form.source};
        for (const Step &step : form.steps)
            nodes += step.key;
        return nodes;
    }
};

Value::List literalPath(const Traversal &traversal)
{
    Value::List path;
    for (const Step &step : traversal.steps) {
        const Literal *key = step.key ? step.key->as<Literal>() : nullptr;
        if (!key)
            break;
        path += key->value;
    }
    return path;
}

void collectFreeNames(const Node &node, const QStringList &bound, QList<FreeName> &names)
{
    if (const auto *name = node.as<Name>(); name && !bound.contains(name->name))
        names.append({name->name, node.range.begin});
    const auto *loop = node.as<For>();
    const auto *traversal = node.as<Traversal>();
    for (const Node *child : node.children()) {
        const qsizetype before = names.size();
        const bool binds = loop && child != loop->collection;
        collectFreeNames(*child, binds ? bound + QStringList{loop->keyName, loop->valueName} : bound, names);
        if (traversal && child == traversal->source && child->as<Name>() && names.size() > before)
            names.last().path = literalPath(*traversal);
    }
}

} // namespace

QList<const Node *> Node::children() const
{
    QList<const Node *> nodes = std::visit(ChildLister(), form);
    nodes.removeAll(nullptr);
    return nodes;
}

QList<FreeName> freeNames(const Node &node)
{
    QList<FreeName> names;
    collectFreeNames(node, {}, names);
    return names;
}

} // namespace sw::syntax
