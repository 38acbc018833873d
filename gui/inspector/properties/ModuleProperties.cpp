#include "gui/inspector/properties/ModuleProperties.h"

#include "model/Translation.h"

namespace sw {
namespace {

Property inputProperty(PropertyBuilder &builder, const Field &input, const YamlPath &inputs)
{
    const bool isShapeless = input.type == FieldType::Any && !input.isList();
    Property property =
        isShapeless ? builder.untyped(input, inputs + YamlPath{input.key}) : builder.field(input, inputs);
    // The label that a kind's field of the same name has may say something else.
    property.label = input.key.left(1).toUpper() + input.key.mid(1).replace('_', ' ');
    if (input.type == FieldType::Text && input.choices.isEmpty()
        && (input.key == u"image" || input.key == u"flavor"))
        property.input.catalog = input.key;
    return property;
}

} // namespace

std::vector<Property> moduleProperties(PropertyBuilder &builder, const SketchResource &resource,
                                       const YamlPath &entry)
{
    const Kind &kind = *resource.kind;
    std::vector<Property> all{builder.field(*kind.field("source"), entry)};
    all.front().input.expressions = false;
    const YamlPath inputs = entry + YamlPath{"inputs"};
    if (!resource.module) {
        all.push_back(builder.untyped(*kind.field("inputs"), inputs));
        return all;
    }
    for (const Field &input : resource.module->inputs())
        all.push_back(inputProperty(builder, input, inputs));
    for (Property &stray :
         builder.strays(inputs, fieldKeys(resource.module->inputs()), Property::Place::Field))
        all.push_back(std::move(stray));
    QStringList outputs;
    for (const Attribute &output : kind.attributes)
        outputs += output.key;
    all.push_back({.name = "outputs",
                   .form = Property::Form::Note,
                   .label = outputs.isEmpty() ? Tr::tr("It has no outputs.")
                                              : Tr::tr("Outputs: %1").arg(outputs.join(", "))});
    return all;
}

} // namespace sw
