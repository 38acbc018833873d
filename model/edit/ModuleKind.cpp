#include "model/edit/ModuleKind.h"

#include "model/edit/Mentions.h"
#include "model/edit/Schema.h"
#include "model/stack/VariableType.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw::editing {
namespace {

QString textAt(const YamlNode &map, const QString &key)
{
    const YamlPtr node = map.find(key);
    return node && !node->isNull() ? node->text : QString();
}

/// The nearest that a field can come to a type.
Field fieldOfType(const QString &key, const VariableType &type)
{
    using Base = VariableType::Base;
    Field field{.key = key, .type = FieldType::Any};
    if (!type.kind.isEmpty()) {
        field.type = FieldType::Reference;
        field.orHost = type.kind == u"host";
        field.target = field.orHost ? QStringLiteral("server") : type.kind;
    } else if (type.base == Base::String) {
        field.type = FieldType::Text;
    } else if (type.base == Base::Bool) {
        field.type = FieldType::Bool;
    } else if (type.base == Base::List && type.parts.front().base != Base::List) {
        field = fieldOfType(key, type.parts.front());
        field.plurality = Plurality::List;
    } else if (type.base == Base::Map && type.parts.front().base == Base::String) {
        field.type = FieldType::TextMap;
    } else if (type.base == Base::Map && type.takesResources()) {
        field.fields = {fieldOfType(anyKey, type.parts.front())};
        field.fields.front().internal = true;
    } else if (type.base == Base::Object) {
        field.type = FieldType::Record;
        for (const VariableType &attribute : type.parts)
            field.fields.push_back(fieldOfType(attribute.name, attribute));
    }
    return field;
}

const char *keptHelp(SketchModule &module, const QString &text)
{
    return module.helpTexts.emplaceBack(text.toUtf8()).constData();
}

Field inputField(SketchModule &module, const YamlEntry &variable)
{
    const YamlNode &node = *variable.value;
    const QString typeText = textAt(node, "type");
    Field field = fieldOfType(variable.key, VariableType::parse(typeText).value_or(VariableType()));
    const YamlPtr fallback = node.find("default");
    field.required = !fallback;
    if (fallback && fallback->isScalar() && !truthOf(textAt(node, "sensitive")).value_or(false))
        field.cleared = untypedValue(*fallback);
    const YamlPtr choices = node.find("choices");
    for (const YamlPtr &choice : choices ? choices->items : QList<YamlPtr>())
        field.choices += choice->text;
    const QString description = textAt(node, "description");
    field.help = keptHelp(module, description.isEmpty() ? typeText : description);
    return field;
}

/// For `${web}`, `${web[*]}` and `${inner.servers}`.
const SketchResource *resourceBehind(const Sketch &sketch, const QString &text)
{
    static const QRegularExpression whole(R"(\A\s*\$\{\s*([\w-]+)(?:\[\*\]|\.([\w-]+))?\s*\}\s*\z)");
    const QRegularExpressionMatch match = whole.match(text);
    const SketchResource *resource = sketch.find(match.captured(1));
    if (!resource || !resource->module)
        return resource && resource->kind && match.captured(2).isEmpty() ? resource : nullptr;
    const QList<SketchExport> &exports = resource->module->exports;
    const auto found = std::ranges::find(exports, match.captured(2), &SketchExport::output);
    return found == exports.end() || resource->group ? nullptr : found->resource;
}

} // namespace

void describeModule(SketchModule &module)
{
    module.kind = schema::moduleKind();
    Field &inputs = module.kind.fields.back();
    inputs.type = FieldType::Record;
    for (const YamlEntry &variable : sectionEntries(module.sketch.root, "variables"))
        inputs.fields.push_back(inputField(module, variable));
    for (const YamlEntry &output : sectionEntries(module.sketch.root, "outputs")) {
        const YamlPtr value = output.value->find("value");
        module.kind.attributes.push_back(
            {.key = output.key,
             .help = keptHelp(module, value ? textAt(*output.value, "description") : QString())});
        if (const SketchResource *resource =
                resourceBehind(module.sketch, (value ? value : output.value)->text))
            module.exports += SketchExport{output.key, resource};
    }
}

} // namespace sw::editing
