#include "model/convert/export/FlatStack.h"
#include "model/expressions/Syntax.h"

namespace sw::convert {
namespace {

/// Names such as "var.size" and "local.range", of any module.
struct NameUses {
    QSet<QString> passedOn;
    QSet<QString> computed;

    void note(const syntax::Node &node)
    {
        if (node.as<syntax::Template>() || node.as<syntax::Interpolation>()) {
            for (const syntax::Node *part : node.children())
                note(*part);
            return;
        }
        const auto *path = node.as<syntax::Traversal>();
        const QList<syntax::FreeName> names = syntax::freeNames(node);
        const bool isBare =
            path && path->steps.size() == 1 && path->source->as<syntax::Name>() && names.size() == 1;
        for (const syntax::FreeName &name : names)
            (isBare ? passedOn : computed) += name.name + '.' + name.path.value(0).asString();
    }

    void note(const TemplatePtr &root)
    {
        if (root)
            forEachExpression(*root, [this](const Template &part) { note(*part.expression->tree().root); });
    }
};

} // namespace

QSet<QString> computedWith(const Stack &stack)
{
    QSet<QString> computed;
    for (auto block = stack.blocks.rbegin(); block != stack.blocks.rend(); ++block) {
        NameUses body;
        NameUses options;
        body.note(block->body);
        for (const TemplatePtr &option : block->options)
            (option == block->options.value("existing") ? body : options).note(option);
        computed += body.computed + options.computed + options.passedOn;
        const bool isModulesOutput = block->role == Block::Role::Output && block->module >= 0;
        if (isModulesOutput || computed.contains(block->title()))
            computed += body.passedOn;
    }
    QSet<QString> names;
    for (const Variable &variable : stack.variables) {
        if (computed.contains("var." + variable.name) || computed.contains("var."))
            names += variable.name;
    }
    return names;
}

} // namespace sw::convert
