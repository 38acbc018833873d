#include "gui/inspector/Choices.h"

#include "gui/clouds/CloudCatalog.h"
#include "gui/editor/Completions.h"
#include "gui/inspector/EntryEdits.h"
#include "gui/inspector/properties/FieldLabels.h"
#include "gui/inspector/properties/FieldText.h"
#include "gui/theme/Icons.h"
#include "model/Translation.h"
#include "model/stack/Evaluation.h"

#include <QRegularExpression>

namespace sw {
namespace {

/// "var.name" and "local.name".
QList<Choice> namedValues(const Sketch &sketch, const YamlPath &entry)
{
    QList<Choice> choices;
    for (const auto &[section, root] : {std::pair{"variables", "var."}, {"locals", "local."}}) {
        const YamlPtr node = nodeAt(sketch.root, {section});
        for (const YamlEntry &named : node ? node->entries : QList<YamlEntry>()) {
            const bool isVariable = section == QLatin1String("variables");
            if (isVariable || entry != YamlPath{section, named.key})
                choices += {root + named.key, isVariable ? briefText(named.value->find("type")) : QString(),
                            sectionGlyph(section)};
        }
    }
    return choices;
}

QList<Choice> attributesOf(const SketchResource &resource, const QString &written)
{
    const QString stem = resource.group && written == resource.key ? written + "[*]." : written + '.';
    const bool isModule = resource.kindName == u"module";
    QList<Choice> choices(isModule ? 0 : 1, Choice{stem + "id"});
    for (const Attribute &attribute : resource.kind->attributes)
        choices += {stem + attribute.key, helpText(attribute.help)};
    for (const QString &key : isModule ? QStringList() : fieldKeys(resource.kind->fields)) {
        if (resource.kind->field(key)->role != FieldRole::Shorthand
            && std::ranges::count(choices, stem + key, &Choice::text) == 0)
            choices += {stem + key};
    }
    return choices;
}

/// Those of a module's outputs that this field takes.
QList<Choice> exportsOf(const SketchResource &module, const FieldInput &input)
{
    QList<Choice> choices;
    for (const SketchExport &output : module.module->exports) {
        const SketchResource &resource = *output.resource;
        const QString name = qualified(module.key, output.output);
        const bool needsMember = resource.group && !input.plural;
        if (input.kinds.contains(resource.kindName) && (!needsMember || resource.node->find("count")))
            choices += {needsMember ? name + "[0]" : name, fieldLabel(resource.kindName),
                        kindGlyph(resource.kindName)};
    }
    return choices;
}

} // namespace

qsizetype expressionWordStart(const QString &before)
{
    static const QRegularExpression open(R"((?<![$%])[$%]\{[^}]*?([A-Za-z_][\w.\[\]*-]*|)\z)");
    return open.match(before).capturedStart(1);
}

QList<Choice> Choices::references(const FieldInput &input, const YamlPath &entry, const Sketch &sketch) const
{
    QHash<QString, QStringList> members;
    for (const Resource &resource : m_session->resources()->resources()) {
        if (resource.isCounted() && !resource.isBarrier() && !resource.node.address.endsWith("[?]"))
            members[resource.node.group] += resource.node.address;
    }
    QList<Choice> choices;
    QHash<QString, QString> glyphs;
    for (const SketchResource &resource : sketch.resources) {
        const bool isSelf = entry == YamlPath{"resources", resource.key};
        if (resource.module && !resource.group && !isSelf)
            choices += exportsOf(resource, input);
        if ((isSelf && !input.offersSelf)
            || (!input.kinds.isEmpty() && !input.kinds.contains(resource.kindName)))
            continue;
        if (!glyphs.contains(resource.kindName))
            glyphs[resource.kindName] = kindGlyph(resource.kindName);
        const QString glyph = glyphs[resource.kindName];
        const QString kind = fieldLabel(resource.kindName);
        if (!resource.group || input.plural)
            choices += {resource.key, resource.group ? Tr::tr("All its members") : kind, glyph};
        if (!resource.group)
            continue;
        for (const QString &address : members.value(resource.key))
            choices += {address, kind, glyph};
        if (resource.node->find("count") && nodeAt(sketch.root, entry + YamlPath{"count"}))
            choices += {"${" + resource.key + "[count.index]}", Tr::tr("One each"), glyph};
    }
    for (const QString &kind : input.ownOnly ? QStringList() : input.kinds) {
        for (const CatalogChoice &existing : m_catalog->choices(kind))
            choices += {existingText(existing.value), existing.detail, "existing"};
    }
    return choices;
}

QList<Choice> Choices::values(const FieldInput &input, const YamlPath &entry) const
{
    const auto sketch = m_session->document()->sketch();
    QList<Choice> choices;
    for (const QString &choice : input.choices)
        choices += {choice};
    if (input.syntax == Syntax::Reference)
        return choices + references(input, entry, *sketch);
    if (!input.catalog.isEmpty()) {
        for (const SketchResource &resource : sketch->resources) {
            if (resource.kindName == input.catalog && !resource.group && entry.value(1) != resource.key
                && (input.catalog == u"image" || input.catalog == u"flavor"))
                choices += {resource.key, Tr::tr("Of this file"), kindGlyph(resource.kindName)};
        }
        for (const CatalogChoice &choice : m_catalog->choices(input.catalog))
            choices += {choice.value, choice.detail};
    }
    // Neither a variable's default nor an environment's value may use other variables.
    const bool usesVariables =
        input.expressions && entry.value(0) != u"variables" && entry.value(0) != u"environments";
    for (const Choice &named : usesVariables ? namedValues(*sketch, entry) : QList<Choice>())
        choices += {"${" + named.text + '}', named.detail, named.glyph};
    return choices;
}

QList<Choice> Choices::words(const QString &word, const FieldInput &input, const YamlPath &entry) const
{
    const auto sketch = m_session->document()->sketch();
    const QString before = word.section('.', 0, 0);
    if (const SketchResource *resource = sketch->find(keyOfAddress(before)); resource && word.contains('.'))
        return resource->kind ? attributesOf(*resource, before) : QList<Choice>();
    QList<Choice> choices;
    for (const Completion &member :
         input.perHost ? membersOfSelf(*sketch, entry.value(1)) : QList<Completion>()) {
        if (before == u"self" || member.name == u"ip" || member.name == u"name")
            choices += {"self." + member.name, member.detail, "kind-host"};
    }
    choices += namedValues(*sketch, entry);
    if (entry.value(0) == u"resources" && nodeAt(sketch->root, entry + YamlPath{"count"}))
        choices += {"count.index", {}, "field-expression"};
    if (entry.value(0) == u"resources" && nodeAt(sketch->root, entry + YamlPath{"for_each"}))
        choices << Choice{"each.key", {}, "field-expression"} << Choice{"each.value", {}, "field-expression"};
    for (const SketchResource &resource : sketch->resources) {
        if (resource.kind && resource.key.contains(word, Qt::CaseInsensitive))
            choices += {resource.key, fieldLabel(resource.kindName), "kind-" + resource.kindName};
    }
    return choices;
}

QString Choices::detail(const FieldInput &input, const QString &text) const
{
    // Asking also starts the reading, so that the list is there by the time it is opened.
    for (const QString &kind : input.ownOnly ? QStringList() : input.kinds)
        m_catalog->choices(kind);
    if (input.catalog.isEmpty())
        return {};
    const QList<CatalogChoice> choices = m_catalog->choices(input.catalog);
    const auto found = std::ranges::find(choices, text, &CatalogChoice::value);
    return found == choices.end() ? QString() : found->detail;
}

} // namespace sw
