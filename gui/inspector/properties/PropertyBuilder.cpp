#include "gui/inspector/properties/PropertyBuilder.h"

#include "gui/inspector/properties/FieldLabels.h"
#include "gui/inspector/properties/FieldText.h"
#include "gui/session/PlainPasswords.h"
#include "model/Translation.h"
#include "model/kinds/Kind.h"
#include "model/stack/Template.h"
#include "model/values/Cidr.h"
#include "model/values/ValueText.h"

namespace sw {
namespace {

FieldInput inputFor(const Field &field)
{
    if (field.type == FieldType::Record) {
        const Field *bare = findField(field.fields, field.bareKey);
        FieldInput input = bare ? inputFor(*bare) : FieldInput{.syntax = Syntax::Any};
        // A bare reference goes to whichever of the record's fields takes its kind.
        for (const Field &other : field.fields) {
            if (input.syntax == Syntax::Reference && other.key == other.target && &other != bare)
                input.kinds += other.target;
        }
        input.plural = field.isList();
        return input;
    }
    FieldInput input{
        .choices = field.choices, .plural = field.isList(), .password = isPasswordKey(field.key)};
    if (field.type == FieldType::Reference) {
        input.syntax = Syntax::Reference;
        if (!field.target.isEmpty())
            input.kinds += field.target;
        if (field.orHost)
            input.kinds += "host";
        input.ownOnly = field.orHost;
    } else if (field.type == FieldType::Catalog && !kindNamed(field.target).offCloud) {
        input.catalog = field.target;
    } else if (field.type == FieldType::Integer || field.type == FieldType::Bool
               || field.type == FieldType::Any) {
        input.syntax = Syntax::Any;
    }
    return input;
}

QString placeholderFor(const Field &field, const QString &help)
{
    const QString fallback = scalarText(field.cleared.value_or(Value())).value_or(QString());
    if (!fallback.isEmpty())
        return Tr::tr("Default: %1").arg(fallback);
    if (field.required && inputFor(field).hasChoices())
        return Tr::tr("Choose or type one");
    return help.endsWith('.') ? help.chopped(1) : help;
}

} // namespace

PropertyBuilder::PropertyBuilder(YamlPtr root, YamlPath entry, FormChoices choices)
    : m_root(std::move(root)), m_entry(std::move(entry)), m_choices(std::move(choices))
{
}

Property PropertyBuilder::start(const YamlPath &path, Property::Place place, const QString &label)
{
    ++m_rows;
    return {.name = path == m_entry ? QStringLiteral("value") : path.mid(m_entry.size()).join('.'),
            .place = place,
            .path = path,
            .node = nodeAt(m_root, path),
            .keptDepth = m_entry.size(),
            .label = label};
}

Property PropertyBuilder::describe(const Field &field, const YamlPath &path, Property::Place place)
{
    Property property = start(path, place, fieldLabel(field.key));
    // A member's label has little room.
    if (place == Property::Place::Member && field.key == u"cidr")
        property.label = Tr::tr("Range");
    if (place == Property::Place::Member && field.key == u"availability_zone")
        property.label = Tr::tr("Zone");
    // Elsewhere `key` is a login's.
    if (const YamlPtr kind = nodeAt(m_root, m_entry + YamlPath{"kind"});
        field.key == u"key" && kind && kind->text == u"lb_l7rule")
        property.label = Tr::tr("Header or cookie");
    property.help = helpText(field.help);
    property.placeholder = placeholderFor(field, property.help);
    property.required = field.required;
    property.input = inputFor(field);
    if (property.input.password) {
        property.placeholder = Tr::tr("Kept out of the file");
        property.help +=
            ' ' + Tr::tr("It goes to a sensitive variable, whose value lasts until the file is closed.");
    }
    return property;
}

Property PropertyBuilder::field(const Field &field, const YamlPath &around, Property::Place place)
{
    Property property = describe(field, around + YamlPath{field.key}, place);
    property.shaped = field.isList() || field.type == FieldType::Bool || field.type == FieldType::TextMap
                      || field.type == FieldType::Record;
    if (takesExpression(property))
        return property;
    if (field.shorthand == u"security_group_rule")
        shapeRules(property, field);
    else if (field.perHost)
        shapeSteps(property, field);
    else if (field.isList())
        shapeList(property, field);
    else
        shapeOne(property, field);
    return property;
}

Property PropertyBuilder::untyped(const Field &field, const YamlPath &path, Property::Place place)
{
    Property property = describe(field, path, place);
    property.input.syntax = Syntax::Any;
    shapeAsWritten(property);
    return property;
}

std::vector<Property> PropertyBuilder::strays(const YamlPath &around, const QStringList &known,
                                              Property::Place place)
{
    Property holder = start(around, place, {});
    for (const YamlEntry &entry : holder.node ? holder.node->entries : QList<YamlEntry>()) {
        if (known.contains(entry.key) || isUsersKey(entry.key))
            continue;
        if (!hasRoom(holder, holder.node->entries.size()))
            break;
        holder.children.push_back(untyped({.key = entry.key}, around + YamlPath{entry.key}, place));
    }
    return holder.children;
}

bool PropertyBuilder::takesExpression(Property &property) const
{
    const bool written = property.node && property.node->isScalar() && isTemplate(property.node->text);
    if (!property.shaped || (!written && !m_choices.expressions.contains(property.name)))
        return false;
    property.isExpression = true;
    property.input = {.syntax = Syntax::Any};
    property.text = written ? property.node->text : QStringLiteral("${}");
    property.form = property.text.contains('\n') ? Property::Form::Block : Property::Form::Line;
    return true;
}

void PropertyBuilder::shapeOne(Property &property, const Field &field)
{
    const bool isMap = property.node && property.node->isMapping();
    if (field.type == FieldType::TextMap && (isMap || !property.isSet()))
        return shapeMap(property, Syntax::Text);
    if (field.key == u"scheduler_hints" && !property.isSet())
        return shapeMap(property, Syntax::Any);
    if (field.type == FieldType::Record) {
        // A new boot volume is mostly given by its size, which needs the whole form.
        const bool hasBareForm =
            !field.bareKey.isEmpty() && (field.key != u"boot_volume" || property.isSet());
        if (isMap ? !(hasBareForm && property.node->find("existing")) : !property.isSet() && !hasBareForm)
            return shapeRecord(property, field);
    }
    shapeAsWritten(property);
    if (property.form != Property::Form::Line)
        return;
    const QString truth = property.text.toLower();
    if (field.type == FieldType::Bool
        && (!property.isSet() || truth.contains("true") || truth.contains("false"))) {
        property.form = Property::Form::Flag;
        property.onByDefault = field.cleared.value_or(false).asBool();
        property.text = (property.isSet() ? truth.contains("true") : property.onByDefault) ? "true" : "false";
    } else if (field.type == FieldType::UserData || field.multiline) {
        property.form = Property::Form::Block;
    } else if (field.type == FieldType::Record && !field.bareKey.isEmpty()) {
        const YamlPtr kind = nodeAt(m_root, {"resources", property.text.section('[', 0, 0), "kind"});
        property.wrapped = property.path;
        property.wrapKey = kind && findField(field.fields, kind->text) ? kind->text : field.bareKey;
        if (findField(field.fields, "size") && parseNumber(property.text))
            property.wrapKey = "size";
        if (findField(field.fields, "address") && IpAddress::parse(property.text))
            property.wrapKey = "address";
    }
}

void PropertyBuilder::shapeList(Property &property, const Field &field)
{
    property.form = Property::Form::Group;
    const bool isSequence = property.node && property.node->isSequence();
    const qsizetype count = isSequence ? property.node->items.size() : qsizetype(property.isSet());
    for (qsizetype index = 0; index < count && hasRoom(property, count); ++index) {
        const QString step = QString::number(index);
        // One value stands for a list of it.
        Property item =
            start(isSequence ? property.path + YamlPath{step} : property.path, Property::Place::Item,
                  Tr::tr("%1, item %2").arg(property.label).arg(index + 1));
        item.name = property.name + '.' + step;
        item.help = property.help;
        item.input = property.input;
        shapeOne(item, field);
        property.children.push_back(std::move(item));
    }
    const bool needsRecord = field.type == FieldType::Record && field.bareKey.isEmpty();
    property.children.push_back(
        adder(property, needsRecord ? Property::Form::RecordAdder : Property::Form::ItemAdder));
}

void PropertyBuilder::shapeRecord(Property &property, const Field &field)
{
    property.form = Property::Form::Group;
    // A record that stands for a whole resource would fill the pane with fields that few people set.
    bool rare = false;
    for (const Field &member : field.fields) {
        rare = rare || (member.key == u"name" && findField(field.fields, "admin_state_up"));
        if (!member.internal && (!rare || (property.node && property.node->find(member.key))))
            property.children.push_back(this->field(member, property.path, Property::Place::Member));
    }
    for (Property &stray : strays(property.path, fieldKeys(field.fields), Property::Place::Member))
        property.children.push_back(std::move(stray));
    // An item stays while its fields are changed one by one.
    for (Property &member : property.children) {
        if (property.place == Property::Place::Item)
            member.keptDepth = property.path.size();
    }
}

void PropertyBuilder::shapeRules(Property &property, const Field &field)
{
    static const QStringList inTable{"direction", "protocol", "port", "from", "to"};
    if (property.isSet() && !property.node->isSequence())
        return shapeList(property, field);
    property.form = Property::Form::Rules;
    const YamlPath path = property.path + YamlPath{QString::number(m_choices.openRule)};
    const YamlPtr rule = m_choices.openRule < 0 ? nullptr : nodeAt(m_root, path);
    if (!rule || !rule->isMapping())
        return;
    Property details = start(path, Property::Place::Item, {});
    shapeRecord(details, field);
    const YamlPtr direction = rule->find("direction");
    const QString otherSide = direction && direction->text == u"egress" ? "from_group" : "to_group";
    for (Property &member : details.children) {
        member.input.offersSelf = true;
        if (!inTable.contains(member.path.last()) && (member.isSet() || member.path.last() != otherSide))
            property.children.push_back(std::move(member));
    }
}

void PropertyBuilder::shapeMap(Property &property, Syntax syntax)
{
    property.form = Property::Form::Group;
    property.input = {.syntax = syntax};
    const QList<YamlEntry> entries = property.node ? property.node->entries : QList<YamlEntry>();
    for (const YamlEntry &entry : entries) {
        if (!hasRoom(property, entries.size()))
            break;
        Property pair = start(property.path + YamlPath{entry.key}, Property::Place::Pair, entry.key);
        pair.help = property.help;
        pair.input = property.input;
        if (syntax == Syntax::Any)
            pair.keptDepth = property.path.size();
        shapeAsWritten(pair);
        property.children.push_back(std::move(pair));
    }
    property.children.push_back(adder(property, Property::Form::PairAdder));
}

void PropertyBuilder::shapeAsWritten(Property &property)
{
    if (fitsText(property.node, property.input.syntax)) {
        property.text = fieldText(property.node, property.input.syntax);
        property.isExpression = isTemplate(property.text);
        property.form = property.text.contains('\n') ? Property::Form::Block : Property::Form::Line;
        return;
    }
    property.shaped = true;
    if (takesExpression(property))
        return;
    if (property.node->isMapping())
        return shapeMap(property, Syntax::Any);
    property.input = {.syntax = Syntax::Any};
    shapeList(property, {});
    for (Property &item : property.children)
        item.keptDepth = property.path.size();
}

Property PropertyBuilder::adder(const Property &group, Property::Form form) const
{
    const bool explains = group.children.empty() && !group.placeholder.isEmpty();
    return {.name = group.name + ".+",
            .form = form,
            .place = Property::Place::Item,
            .path = group.path,
            .label = Tr::tr("Add to %1").arg(group.label),
            .placeholder = explains ? group.placeholder : Tr::tr("Add another"),
            .help = group.help,
            .input = group.input};
}

bool PropertyBuilder::hasRoom(Property &group, qsizetype total)
{
    // Each row is a few widgets, and a thousand would stall the window.
    constexpr int mostRows = 160;
    constexpr qsizetype mostParts = 60;
    constexpr qsizetype deepest = 8;
    const auto shown = qsizetype(group.children.size());
    if (shown < mostParts && m_rows < mostRows && group.path.size() < deepest)
        return true;
    group.children.push_back({.name = group.name + ".rest",
                              .form = Property::Form::Note,
                              .label = Tr::tr("%n more in the YAML pane", nullptr, int(total - shown))});
    return false;
}

} // namespace sw
