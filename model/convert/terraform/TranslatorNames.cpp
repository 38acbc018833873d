#include "model/Translation.h"
#include "model/convert/terraform/Translator.h"
#include "model/kinds/Kind.h"
#include "model/values/ValueText.h"

#include <algorithm>

namespace sw::convert::terraform {
namespace {

using StepKind = syntax::Step::Kind;

constexpr size_t longestAttributePath = 3;

std::optional<Value> literalKey(const syntax::Step &step)
{
    const auto *literal = step.key ? step.key->as<syntax::Literal>() : nullptr;
    return literal ? std::optional(literal->value) : std::nullopt;
}

QString takeWord(std::span<const syntax::Step> &steps)
{
    const QString word = steps.empty() ? QString() : literalKey(steps.front()).value_or(Value()).asString();
    if (!word.isEmpty())
        steps = steps.subspan(1);
    return word;
}

/// The kind's own field or attribute for one of Terraform's; empty if it has none.
QString patternInKind(const Type &type, const QString &name)
{
    const Kind *kind = findResourceKind(type.kind);
    const QString key = type.renamed.value(name, name == u"all_tags" ? "tags" : name);
    const Field *field = kind ? kind->field(key) : nullptr;
    const bool exists = kind
                        && (key == u"id" || (field && field->role != FieldRole::Shorthand)
                            || std::ranges::count(kind->attributes, key, &Attribute::key) > 0);
    return exists ? "@." + key : QString();
}

bool mentionsCall(const syntax::Node &node, const QString &function)
{
    const auto *call = node.as<syntax::Call>();
    return (call && call->function->name == function)
           || std::ranges::any_of(node.children(),
                                  [&](const syntax::Node *child) { return mentionsCall(*child, function); });
}

} // namespace

Code Translator::traversal(const syntax::Node &source, Steps steps) const
{
    const auto *name = source.as<syntax::Name>();
    Code start = name ? named(name->name, steps) : operand(source);
    // Before 0.12, a group of one could be read as that one.
    const bool isCounted =
        start.owner && start.owner->repeat == Declared::Repeat::Count && start.subject.isEmpty();
    if (isCounted && !steps.empty() && steps.front().kind == StepKind::Attribute)
        start = indexed(start, Code::of(0));
    return follow(start, steps);
}

Code Translator::named(const QString &root, Steps &steps) const
{
    Steps rest = steps;
    const QString word = takeWord(rest);
    const QString name = root + '.' + word;
    if (!m_bindings.contains(name) && m_bindings.contains(root))
        return m_bindings[root];
    steps = rest;
    if (m_bindings.contains(name))
        return m_bindings[name];
    if (root == u"var" || root == u"local") {
        if (!m_module->byName.contains(name))
            throw Untranslatable{Tr::tr("It refers to %1, which is not declared.").arg(name)};
        Code code = Code::tight(root + accessCode(word));
        code.shape = shapeOf(*m_module, name);
        return code;
    }
    if (name == u"path.module" || name == u"path.root" || name == u"path.cwd")
        return folder(word == u"module" ? m_module->folder : m_project->root().folder);
    if (name == u"terraform.workspace" || name == u"terraform.env" || name == u"tofu.workspace")
        return Code::tight("coalesce(stack.environment, \"default\")");
    return declared(root == u"data" ? name + '.' + takeWord(steps) : word.isEmpty() ? root : name);
}

Code Translator::declared(const QString &address) const
{
    Declared *block = m_module->byAddress.value(address);
    if (!block)
        throw Untranslatable{Tr::tr("It refers to %1, which is not declared.").arg(address)};
    if (m_uses)
        m_uses->insert(block);
    if (!block->isLeftOut())
        return whole(*block);
    if (m_isQuiet)
        throw Untranslatable{Tr::tr("It refers to %1, which is left out.").arg(address)};
    return m_project->require(
        *m_module, block->key,
        Tr::tr("Stands for %1, which is left out. Give the attributes that this file reads.").arg(address));
}

Code Translator::whole(Declared &block) const
{
    Code code = Code::tight(block.isLocal() ? "local." + block.key : block.key);
    code.owner = &block;
    code.shape = {.type = block.type, .block = &block, .module = block.callee};
    if (block.repeat == Declared::Repeat::Once)
        code.subject = code.text;
    else
        code.shape = Shape::collectionOf(code.shape);
    return code;
}

Code Translator::indexed(const Code &group, const Code &key) const
{
    Code member = Code::tight(group.base() + '[' + key.text + ']');
    member.shape = group.shape.member(key.constant);
    member.owner = group.owner;
    if (group.owner && group.subject.isEmpty()) {
        member.subject = member.text;
        member.index = key.text;
    } else {
        member.subject = group.subject;
        member.index = group.index;
        member.attribute = group.attribute + '.' + key.text;
    }
    return member;
}

Code Translator::attributeOf(const Code &object, const QString &name) const
{
    qsizetype used = 0;
    return read(object, {name}, used);
}

Code Translator::follow(Code code, Steps steps) const
{
    while (!steps.empty()) {
        if (!steps.front().key) {
            code = splat(code, steps);
            continue;
        }
        if (!literalKey(steps.front()).value_or(Value()).isString()) {
            const Code key = operand(*steps.front().key);
            code = code.shape.type && key.is(0) ? code : indexed(code, key);
            steps = steps.subspan(1);
            continue;
        }
        QStringList path;
        for (const syntax::Step &step : steps.first(std::min(steps.size(), longestAttributePath)))
            path += scalarText(literalKey(step).value_or(Value())).value_or("*");
        qsizetype used = 0;
        code = read(code, path, used);
        steps = steps.subspan(used);
    }
    return code;
}

Code Translator::splat(const Code &group, Steps &steps) const
{
    const bool isFull = steps.front().kind == StepKind::Splat;
    steps = steps.subspan(1);
    const auto end = std::ranges::find_if(steps, [&](const syntax::Step &step) {
        return !isFull && step.kind != StepKind::Attribute && step.kind != StepKind::LegacyIndex;
    });
    const Steps each(steps.begin(), end);
    steps = steps.subspan(each.size());
    if (group.shape.type || group.shape.module)
        return Code::list({follow(group, each)});
    if (!steps.empty() && steps.front().kind == StepKind::Index && group.shape.element) {
        const Code member = indexed(group, operand(*steps.front().key));
        steps = steps.subspan(1);
        return follow(member, each);
    }
    Code item = Code::tight(freeName("item"));
    item.shape = group.shape.member();
    const Code result = follow(item, each);
    const bool isSuffix = result.text == item.text || result.text.startsWith(item.text + '.')
                          || result.text.startsWith(item.text + '[');
    Code all = isSuffix ? Code{group.base() + "[*]" + result.text.mid(item.text.size()), Code::Binding::Splat}
                        : Code::tight("[for " + item.text + " in " + group.text + " : " + result.text + ']');
    all.shape = Shape::collectionOf(result.shape);
    return all;
}

/// Takes the first of `path`, or more where the type has code for several together.
Code Translator::read(const Code &object, const QStringList &path, qsizetype &used) const
{
    const QString &name = path.first();
    const Type *type = object.shape.type;
    const auto own = object.shape.block ? object.shape.block->attributes : QMap<QString, QString>();
    used = 1;
    Code result = Code::tight(object.base() + accessCode(name));
    if (!type) {
        result.shape = object.shape.module ? shapeOf(*object.shape.module, "output." + name)
                                           : object.shape.member(Value(name));
        return result;
    }
    QString pattern = patternInKind(*type, name);
    for (qsizetype length = 1; length <= path.size(); ++length) {
        const QString key = path.first(length).join('.');
        if (own.contains(key) || type->attributes.contains(key)) {
            pattern = own.value(key, type->attributes.value(key));
            used = length;
        }
    }
    if (own.contains(name) && own[name].isEmpty()) {
        if (m_isQuiet)
            throw Untranslatable{Tr::tr("It is a secret of Terraform's state, which is not copied.")};
        const Declared &block = *object.shape.block;
        result = m_project->require(*m_module, block.key + '_' + name,
                                    Tr::tr("The %1 of %2, from Terraform's state.").arg(name, block.address),
                                    true);
    } else if (pattern.isEmpty()) {
        throw Untranslatable{
            Tr::tr("There is nothing here for the attribute \"%1\" of %2.")
                .arg(name, object.shape.block ? object.shape.block->typeName : type->names.first())};
    } else {
        result.text = pattern.replace('@', object.base());
    }
    if (type->kind == u"server" && name == u"network" && used == 1)
        result.shape = Shape::collectionOf({.type = &serverNetworkType()});
    result.owner = object.owner;
    result.subject = object.subject;
    result.index = object.index;
    result.attribute =
        (object.attribute.isEmpty() ? QString() : object.attribute + '.') + path.first(used).join('.');
    return result;
}

Shape Translator::shapeOf(Module &module, const QString &name) const
{
    const Item *item = module.byName.value(name);
    if (!item || module.shapes.contains(name))
        return module.shapes.value(name);
    // What refers to itself finds this.
    module.shapes[name] = {};
    try {
        const Item *value = name.startsWith(u"output.") ? item->find("value") : item;
        Shape shape;
        if (name.startsWith(u"var."))
            shape = variableShape(module, *item);
        else if (value)
            shape = Translator(*m_project, module).quiet().translate(m_project->reader.valueOf(*value)).shape;
        return module.shapes[name] = shape;
    } catch (const Untranslatable &) {
        return {};
    }
}

Shape Translator::variableShape(Module &module, const Item &variable) const
{
    const auto shapeIn = [this](Module &where, const Item &item) {
        return Translator(*m_project, where).quiet().translate(m_project->reader.valueOf(item)).shape;
    };
    const Item *fallback = variable.find("default");
    const Shape byDefault = fallback ? shapeIn(module, *fallback) : Shape{.isAnchored = true};
    std::optional<Shape> shape;
    for (const auto &[caller, call] : std::as_const(module.callers)) {
        const Item *input = call->item.find(variable.name);
        Shape given = byDefault;
        try {
            given = input ? shapeIn(*caller, *input) : byDefault;
        } catch (const Untranslatable &) {
            given = {.mayBeBlank = true};
        }
        shape = !shape || (shape->usual && shape->usual == given.usual) ? given : shape->merged(given);
    }
    if (!shape) {
        shape = byDefault;
        shape->variable = variable.name;
    }
    if (const Item *type = variable.find("type"); type && type->value) {
        const syntax::Node &written = m_project->reader.unquoted(*type->value);
        const auto *outermost = written.as<syntax::Call>();
        shape->isSet = outermost && outermost->function->name == u"set";
        // With no example of its objects, any attribute may be blank.
        const bool hasExample =
            shape->usual ? shape->usual->depth() > 1 || !shape->usual->asMap().isEmpty() : !module.isRoot();
        if (mentionsCall(written, "optional") || (!hasExample && mentionsCall(written, "object")))
            *shape = {.usual = shape->usual, .mayBeBlank = true, .isSet = shape->isSet};
    }
    return *shape;
}

} // namespace sw::convert::terraform
