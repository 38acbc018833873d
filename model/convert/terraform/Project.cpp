#include "model/convert/terraform/Project.h"

namespace sw::convert::terraform {
namespace {

void passDown(Module &module, const QString &name, const Node &declaration)
{
    if (module.passedDown.contains(name))
        return;
    module.passedDown += name;
    module.file->variables.set(name, declaration);
    for (const auto &[caller, call] : std::as_const(module.callers))
        passDown(*caller, name, declaration);
}

} // namespace

QString Module::addKey(const QString &wanted)
{
    keys += freeKey(wanted, keys);
    return keys.last();
}

Code Project::require(Module &module, const QString &name, const QString &description, bool sensitive)
{
    if (!module.addedVariables.contains(description)) {
        QStringList taken;
        for (const Module &other : modules) {
            taken += other.passedDown;
            for (const Item &variable : other.variables)
                taken += variable.name;
        }
        Node declaration = Node::map({{"description", Node::literal(description)}});
        if (sensitive)
            declaration.set("sensitive", Node::flag(true));
        const QString key = module.addedVariables[description] = freeKey(name, taken);
        passDown(module, key, declaration);
    }
    Code code = Code::tight("var." + module.addedVariables[description]);
    code.shape.isAnchored = true;
    return code;
}

void Project::warn(const QString &code, const QString &message, const QString &hint, const SourceLocation &at)
{
    draft.warn(Diagnostic::warning(code, message, hint, at));
}

void Project::keepComments(const Node &node)
{
    comments = joinedComments(comments, node.comment);
    for (const Node &member : node.members)
        keepComments(member);
}

Node &Project::put(Node &holder, const QString &key, const Code &value)
{
    Node &entry = holder.set(key, value.node());
    entry.comment = joinedComments(std::exchange(comments, {}), entry.comment);
    entry.origin = place;
    return entry;
}

} // namespace sw::convert::terraform
