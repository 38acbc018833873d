#include "gui/inspector/properties/EntryProperties.h"

#include "gui/inspector/properties/EntryFields.h"
#include "gui/inspector/properties/FieldText.h"
#include "gui/inspector/properties/ModuleProperties.h"
#include "model/Translation.h"
#include "model/stack/DocumentReader.h"

namespace sw {
namespace {

using Properties = std::vector<Property>;

void appendAll(Properties &to, Properties more)
{
    std::ranges::move(more, std::back_inserter(to));
}

/// For what the file reads as it is written.
void forbidExpressions(Property &property)
{
    property.input.expressions = false;
    std::ranges::for_each(property.children, forbidExpressions);
}

void spreadImpact(Property &property, const QString &effect)
{
    property.effect = effect;
    for (Property &child : property.children)
        spreadImpact(child, effect);
}

void sayImpact(Property &property, const Field &field, const Kind &kind, bool deployed)
{
    const bool losesData = kind.lossEffect == Effect::DataLoss;
    const auto say = [&](const QString &word, Tone tone, const QString &sentence) {
        property.impact = {"warning", word, deployed ? tone : Tone::Muted};
        spreadImpact(property, sentence);
    };
    if (field.onChange == OnChange::Replace && losesData) {
        say(Tr::tr("replaces, loses data"), Tone::Danger,
            Tr::tr("Once it is built, a change replaces it, and its data is lost."));
    } else if (field.onChange == OnChange::Replace) {
        say(Tr::tr("change replaces it"), Tone::Replace, Tr::tr("Once it is built, a change replaces it."));
    } else if (field.effect == Effect::DataLoss) {
        say(Tr::tr("change loses data"), Tone::Danger, Tr::tr("Once it is built, a change loses data."));
    } else if (field.effect == Effect::Outage) {
        say(Tr::tr("change causes outage"), Tone::Warning,
            Tr::tr("Once it is built, a change causes an outage."));
    } else if (field.judge && field.type == FieldType::Integer && losesData
               && field.judge(2, 1, 2).onChange == OnChange::Replace) {
        say(Tr::tr("shrinking loses data"), Tone::Danger, Tr::tr("Its data is then lost."));
    }
}

Property sectionOf(const QString &name, const QString &label, Properties fields)
{
    QStringList set;
    for (const Property &field : fields) {
        if (field.isSet())
            set += field.label;
    }
    return {.name = name,
            .form = Property::Form::Section,
            .label = label,
            .text = set.join(", "),
            .children = std::move(fields)};
}

Property lookupProperty(PropertyBuilder &builder, const SketchResource &resource, const EntryContext &context)
{
    Property property = builder.untyped(existingField(), context.entry + YamlPath{"existing"});
    if (property.form == Property::Form::Line)
        property.input.catalog = resource.kindName;
    property.placeholder = Tr::tr("No: the stack makes its own");
    if (context.deployed && !resource.existing) {
        property.impact = {"warning", Tr::tr("deletes this one"), Tone::Danger};
        property.effect = Tr::tr("The next plan deletes the object that this stack made.");
    }
    return property;
}

Properties resourceProperties(PropertyBuilder &builder, const SketchResource &resource,
                              const EntryContext &context)
{
    const Kind &kind = *resource.kind;
    Properties main;
    Properties more;
    Properties options;
    QStringList known{"kind", "existing"};
    if (resource.existing || (!kind.stateless && !kind.offCloud))
        (resource.existing || kind.lookupOnly ? main : options)
            .push_back(lookupProperty(builder, resource, context));

    const bool isModule = kind.name == u"module";
    if (isModule) {
        main = moduleProperties(builder, resource, context.entry);
        known += fieldKeys(kind.fields);
    }
    // The tables list a kind's own main fields first, and go on with those that all kinds have.
    bool rare = false;
    for (const Field &field : kind.fields) {
        rare = rare || (field.key == u"name" && !field.required) || field.key == u"description"
               || field.key == u"package_source";
        if (field.internal || resource.existing || isModule)
            continue;
        Property property = builder.field(field, context.entry);
        sayImpact(property, field, kind, context.deployed);
        if (field.key == u"availability_zone" && kind.service != Service::LoadBalancer)
            property.input.catalog = kind.service == Service::Volume ? "volume_zone" : "compute_zone";
        if (field.key == u"protocol" && field.choices.isEmpty())
            property.input.choices = {"tcp", "udp", "icmp", "any"};
        // It is required of nearly every server.
        if (kind.name == u"server" && field.key == u"image" && !resource.node->find("boot_volume")) {
            property.required = true;
            property.placeholder = Tr::tr("Choose or type one");
        }
        const bool common = !rare || field.required || field.key == u"name" || field.key == u"ssh"
                            || context.promoted.contains(field.key)
                            || (field.key == u"boot_volume" && property.isSet());
        (common ? main : more).push_back(std::move(property));
        known += field.key;
    }
    if (!kind.offCloud)
        std::ranges::stable_partition(main, &Property::required);
    for (const Field &field : lifecycleFields(kind, resource.existing)) {
        if (isModule && !moduleOptions().contains(field.key))
            continue;
        options.push_back(field.key == u"for_each"
                              ? builder.untyped(field, context.entry + YamlPath{field.key})
                              : builder.field(field, context.entry));
        known += field.key;
    }
    appendAll(main, builder.strays(context.entry, known, Property::Place::Field));
    if (!more.empty())
        main.push_back(sectionOf("more", Tr::tr("More"), std::move(more)));
    main.push_back(sectionOf("lifecycle", Tr::tr("Lifecycle"), std::move(options)));
    return main;
}

Properties unknownKindProperties(PropertyBuilder &builder, const YamlPath &entry)
{
    Field kind{.key = "kind", .required = true};
    for (const Kind &known : resourceKinds())
        kind.choices += known.name;
    kind.choices += "module";
    Properties all{builder.field(kind, entry)};
    forbidExpressions(all.front());
    appendAll(all, builder.strays(entry, {"kind"}, Property::Place::Field));
    return all;
}

/// A variable's default, or its value in an environment.
Property variableValue(PropertyBuilder &builder, const Field &field, const YamlPath &path,
                       const YamlPtr &variable, Property::Place place)
{
    Property property = builder.untyped(field, path, place);
    if (property.form != Property::Form::Line)
        return property;
    const QString type = briefText(variable->find("type"));
    if (type == u"string") {
        property.input.syntax = Syntax::Text;
        property.text = fieldText(property.node, Syntax::Text);
    } else if (type == u"bool") {
        property.input.choices = {"true", "false"};
    }
    const YamlPtr choices = variable->find("choices");
    for (const YamlPtr &choice : choices ? choices->items : QList<YamlPtr>())
        property.input.choices += choice->text;
    return property;
}

Properties variableProperties(PropertyBuilder &builder, const YamlPtr &node, const YamlPath &entry)
{
    Properties all;
    for (const Field &field : variableFields()) {
        if (field.key == u"default") {
            all.push_back(
                variableValue(builder, field, entry + YamlPath{field.key}, node, Property::Place::Field));
            continue;
        }
        all.push_back(builder.field(field, entry));
        if (field.key == u"validation")
            all.back().input.expressions = false;
        else
            forbidExpressions(all.back());
    }
    appendAll(all, builder.strays(entry, fieldKeys(variableFields()), Property::Place::Field));
    return all;
}

Properties environmentProperties(PropertyBuilder &builder, const Sketch &sketch, const EntryContext &context)
{
    Properties all;
    for (const Field &field : environmentFields())
        forbidExpressions(all.emplace_back(builder.field(field, context.entry)));
    all.front().input.choices = context.clouds;

    const YamlPath path = context.entry + YamlPath{"variables"};
    Property values{.name = "variables",
                    .form = Property::Form::Group,
                    .path = path,
                    .node = nodeAt(sketch.root, path),
                    .label = Tr::tr("Values"),
                    .input = {.expressions = false}};
    QStringList names;
    const YamlPtr variables = nodeAt(sketch.root, {"variables"});
    for (const YamlEntry &variable : variables ? variables->entries : QList<YamlEntry>()) {
        Property value = variableValue(builder, {}, path + YamlPath{variable.key}, variable.value,
                                       Property::Place::Member);
        const YamlPtr fallback = variable.value->find("default");
        const bool secret = briefText(variable.value->find("sensitive")) == u"true";
        value.label = variable.key;
        value.help = secret ? Tr::tr("A value here is plain text in the file. The Values pane saves nothing.")
                            : briefText(variable.value->find("description"));
        value.placeholder = !fallback ? Tr::tr("No default")
                            : secret  ? Tr::tr("Its default")
                                      : briefText(fallback);
        values.children.push_back(std::move(value));
        names += variable.key;
    }
    appendAll(values.children, builder.strays(path, names, Property::Place::Member));
    if (values.children.empty()) {
        values.children.push_back({.name = "variables.none",
                                   .form = Property::Form::Note,
                                   .label = Tr::tr("The stack has no variables. Add one in the outline.")});
    }
    all.push_back(std::move(values));
    appendAll(all,
              builder.strays(context.entry, {"cloud", "production", "variables"}, Property::Place::Field));
    return all;
}

Properties outputProperties(PropertyBuilder &builder, const YamlPtr &node, const YamlPath &entry)
{
    const bool isLong = node->find("value") != nullptr;
    Properties all;
    for (const Field &field : outputFields()) {
        if (field.key == u"value") {
            all.push_back(builder.untyped(field, isLong ? entry + YamlPath{field.key} : entry));
            all.back().keptDepth = all.back().path.size();
            continue;
        }
        // Until it is wrapped, a map's own "description" is part of the value.
        const YamlPath nowhere{"", ""};
        Property &option = all.emplace_back(builder.field(field, isLong ? entry : nowhere));
        option.path = entry + YamlPath{field.key};
        option.wrapped = entry;
        option.wrapKey = "value";
        forbidExpressions(option);
    }
    return all;
}

} // namespace

std::vector<Property> entryProperties(const Sketch &sketch, const EntryContext &context)
{
    const YamlPath &entry = context.entry;
    PropertyBuilder builder(sketch.root, entry, context.choices);
    const YamlPtr node = nodeAt(sketch.root, entry);
    if (entry.isEmpty()) {
        Properties all;
        for (const Field &field : stackFields())
            all.push_back(builder.field(field, {}));
        all.back().input.choices = context.clouds;
        return all;
    }
    if (!node)
        return {};
    if (const SketchResource *resource = entry[0] == u"resources" ? sketch.find(entry[1]) : nullptr)
        return resource->kind ? resourceProperties(builder, *resource, context)
                              : unknownKindProperties(builder, entry);
    if (entry[0] == u"variables")
        return variableProperties(builder, node, entry);
    if (entry[0] == u"environments")
        return environmentProperties(builder, sketch, context);
    if (entry[0] == u"outputs")
        return outputProperties(builder, node, entry);
    Property value = builder.untyped(
        {.key = "value",
         .help = QT_TRANSLATE_NOOP("Kinds", "Text, a number, [a, b], {key: value} or ${...}.")},
        entry);
    return {value};
}

} // namespace sw
