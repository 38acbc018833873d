#include "gui/editor/Completions.h"

#include "gui/models/Row.h"
#include "gui/theme/Icons.h"
#include "model/Translation.h"
#include "model/edit/Mentions.h"
#include "model/edit/Schema.h"
#include "model/expressions/Functions.h"

namespace sw {
namespace {

using Completions = QList<Completion>;

Completions named(const QStringList &names, const QString &glyph, const QString &suffix = {})
{
    Completions all;
    for (const QString &name : names)
        all += {name, suffix, {}, glyph};
    return all;
}

QStringList namesIn(const Sketch &sketch, const QString &section)
{
    QStringList names;
    for (const YamlEntry &entry : editing::sectionEntries(sketch.root, section))
        names += entry.key;
    return names;
}

/// Those that a reference takes; all if it names no kind.
Completions resourcesOf(const Sketch &sketch, const Field &field)
{
    Completions all;
    for (const SketchResource &resource : sketch.resources) {
        if (field.target.isEmpty() || field.takes(resource.kindName))
            all += {resource.key, {}, resource.kindName, kindGlyph(resource.kindName)};
        for (const SketchExport &output :
             resource.module && !resource.group ? resource.module->exports : QList<SketchExport>()) {
            const QString &kind = output.resource->kindName;
            if (field.takes(kind))
                all += {resource.key + '.' + output.output, {}, kind, kindGlyph(kind)};
        }
    }
    return all;
}

Completions fieldsOf(const Kind &kind)
{
    Completions all;
    for (const Field &field : kind.fields) {
        if (!field.internal && field.role != FieldRole::Shorthand)
            all += {field.key, {}, helpText(field.help), "yaml-key"};
    }
    return all;
}

Completions keysFor(const CursorContext &context, const Sketch &sketch, const Kind *kind)
{
    const YamlPath &path = context.path;
    const bool givesVariables = path.size() == 3 && path[0] == u"environments" && path[2] == u"variables";
    Completions all =
        named(givesVariables ? namesIn(sketch, "variables") : schema::keysAt(kind, path), "yaml-key", ": ");
    const YamlPtr present = context.place == CursorContext::Place::Key ? nodeAt(sketch.root, path) : nullptr;
    all.removeIf([&](const Completion &key) { return present && present->find(key.name); });
    for (Completion &key : all) {
        if (const Field *field = schema::fieldAt(kind, path + YamlPath{key.name}))
            key.detail = dotted({field->required ? Tr::tr("required") : QString(), helpText(field->help)});
    }
    return all;
}

Completions valuesOfField(const Field &field, const Sketch &sketch, const QString &ownKey)
{
    if (field.type == FieldType::Bool)
        return named({"true", "false"}, "yaml-value");
    if (field.type != FieldType::Reference)
        return named(field.choices, "yaml-value");
    Completions all = resourcesOf(sketch, field);
    // Only a rule may name the group that it is in.
    if (field.target != u"security_group")
        all.removeIf([&](const Completion &resource) { return resource.name == ownKey; });
    return all;
}

Completions valuesFor(const YamlPath &path, const Sketch &sketch, const Kind *kind)
{
    static const QStringList flags{"enabled",   "protect",   "keep", "create_before_destroy",
                                   "sensitive", "production"};
    const QString key = path.value(2);
    if (path.size() == 3 && flags.contains(key) && path[0] != u"locals")
        return named({"true", "false"}, "yaml-value");
    if (path.value(0) == u"variables" && path.size() == 3 && key == u"type")
        return named({"string", "number", "bool", "any", "list(string)", "map(string)"}, "yaml-value");
    if (path.value(0) != u"resources")
        return {};
    if (key == u"kind") {
        Completions all;
        for (const Kind &each : resourceKinds())
            all += {each.name, {}, helpText(each.help), kindGlyph(each.name)};
        return all << Completion{"module", {}, helpText(schema::moduleKind().help), kindGlyph("module")};
    }
    if (key == u"ignore_changes" && kind)
        return fieldsOf(*kind) + named({"all"}, "yaml-value");
    const Field *field = schema::bareField(schema::fieldAt(kind, path));
    return field ? valuesOfField(*field, sketch, path[1]) : Completions();
}

Completions membersOfKind(const Kind &kind)
{
    Completions all;
    if (kind.name == u"module") {
        for (const Attribute &output : kind.attributes)
            all += {output.key, {}, helpText(output.help), "output"};
        return all;
    }
    all = named({"id"}, "output");
    for (const Attribute &attribute : kind.attributes) {
        if (attribute.key != u"id" && !kind.field(attribute.key))
            all += {attribute.key, {}, helpText(attribute.help), "output"};
    }
    return all + fieldsOf(kind);
}

Completions membersOfName(const QString &owner, const Sketch &sketch)
{
    static const QMap<QString, QStringList> builtIn{{"count", {"index"}},
                                                    {"each", {"key", "value"}},
                                                    {"path", {"root", "module"}},
                                                    {"stack", {"name", "environment"}}};
    if (owner == u"var" || owner == u"local")
        return named(namesIn(sketch, owner == u"var" ? "variables" : "locals"), "variable");
    const SketchResource *resource = sketch.find(owner);
    if (!resource || !resource->kind)
        return named(builtIn.value(owner), "variable");
    return membersOfKind(*resource->kind);
}

Completions namesInExpression(const Sketch &sketch)
{
    Completions all = named({"var", "local"}, "variable", ".") + resourcesOf(sketch, {})
                      + named({"count", "each", "path", "stack"}, "variable", ".");
    for (const Function &function : functions())
        all += {function.name, "(", dotted({function.signature(), function.help()}), "yaml-function"};
    return all;
}

Completions allFor(const CursorContext &context, const Sketch &sketch)
{
    const SketchResource *resource = sketch.find(context.path.value(1));
    const Kind *kind = resource && (context.kind.isEmpty() || context.kind == resource->kindName)
                           ? resource->kind
                           : schema::kindCalled(context.kind);
    switch (context.place) {
    case CursorContext::Place::Prose:
        break;
    case CursorContext::Place::Key:
        return keysFor(context, sketch, kind);
    case CursorContext::Place::Value:
        return valuesFor(context.path, sketch, kind);
    case CursorContext::Place::Item:
        return valuesFor(context.path, sketch, kind) + keysFor(context, sketch, kind);
    case CursorContext::Place::Expression:
        if (const Field *top = schema::fieldAt(kind, context.path.mid(0, 3)); top && top->perHost) {
            if (context.owner == u"self")
                return membersOfSelf(sketch, context.path[1]);
            if (context.owner.isEmpty())
                return Completions{{"self", ".", Tr::tr("The host that the step runs on"), "kind-host"}}
                       + namesInExpression(sketch);
        }
        return context.owner.isEmpty() ? namesInExpression(sketch) : membersOfName(context.owner, sketch);
    }
    return {};
}

} // namespace

QList<Completion> membersOfSelf(const Sketch &sketch, const QString &provision)
{
    const SketchResource *resource = sketch.find(provision);
    QStringList kinds;
    for (const SketchLink &link : resource ? resource->links : QList<SketchLink>()) {
        if (const SketchResource *machine = sketch.find(link.key); machine && link.field == u"hosts")
            kinds += machine->kindName;
    }
    Completions all = membersOfKind(kindNamed(kinds.contains("host") ? "host" : "server"));
    if (kinds.contains("host") && kinds.contains("server")) {
        const Completions ofServers = membersOfKind(kindNamed("server"));
        all.removeIf([&](const Completion &member) {
            return std::ranges::count(ofServers, member.name, &Completion::name) == 0;
        });
    }
    return all;
}

QList<Completion> completionsFor(const CursorContext &context, const Sketch &sketch, const QString &typed)
{
    const auto rank = [&typed](const Completion &completion) {
        if (completion.name.startsWith(typed, Qt::CaseInsensitive))
            return completion.name == typed ? 0 : 1;
        return typed.size() > 1 && completion.name.contains(typed, Qt::CaseInsensitive) ? 2 : -1;
    };
    Completions all = allFor(context, sketch);
    all.removeIf([&](const Completion &completion) { return rank(completion) < 0; });
    std::ranges::stable_sort(all, {}, rank);
    return all;
}

} // namespace sw
