#include "gui/inspector/properties/PropertyBuilder.h"
#include "gui/inspector/properties/StepTypes.h"
#include "model/Translation.h"

/// The part of PropertyBuilder that makes the rows of a provision's chosen step.
namespace sw {
namespace {

void forEachProperty(std::vector<Property> &properties, const std::function<void(Property &)> &visit)
{
    for (Property &property : properties) {
        visit(property);
        forEachProperty(property.children, visit);
    }
}

bool suitsAction(const QString &option, const QString &action)
{
    if (option == u"capture")
        return action == u"run" || action == u"script" || action == u"local";
    return option != u"sudo" || action != u"local";
}

/// Of the fields that exclude each other, only the one that is given.
void hideAlternatives(std::vector<Property> &members, const QString &action)
{
    const auto isAlternative = [&](const Property &member) {
        return action == u"wait_for"
               || (action == u"upload"
                   && (member.path.last() == u"from" || member.path.last() == u"content"));
    };
    if (std::ranges::any_of(members,
                            [&](const Property &member) { return isAlternative(member) && member.isSet(); }))
        std::erase_if(members,
                      [&](const Property &member) { return isAlternative(member) && !member.isSet(); });
}

/// One that is a lone expression may stand for a whole step, and not only for its commands.
bool takesOptions(const YamlNode &step)
{
    const QString text = step.text.trimmed();
    return step.isMapping()
           || (step.isScalar() && !(text.startsWith("${") && text.endsWith('}') && text.count("${") == 1));
}

} // namespace

std::vector<Property> PropertyBuilder::stepAction(const Field &action, const YamlPath &step)
{
    Property whole = field(action, step, Property::Place::Member);
    if (const YamlPtr bare = nodeAt(m_root, step); bare->isScalar()) {
        whole.path = step;
        whole.node = bare;
        whole.text = bare->isNull() ? QString() : bare->text;
    }
    // Without its action it would be no step.
    whole.keptDepth = whole.path.size();
    if (whole.form == Property::Form::Flag && whole.text == u"true")
        return {{.name = whole.name,
                 .form = Property::Form::Note,
                 .place = Property::Place::Member,
                 .label = Tr::tr("Goes on when the host is back.")}};
    if (whole.form != Property::Form::Group || action.type != FieldType::Record)
        return {whole};
    hideAlternatives(whole.children, action.key);
    for (Property &member : whole.children)
        member.keptDepth = whole.path.size();
    return whole.children;
}

void PropertyBuilder::shapeSteps(Property &property, const Field &field)
{
    if (property.isSet() && !property.node->isSequence())
        return shapeList(property, field);
    property.form = Property::Form::Steps;
    const int count = property.isSet() ? int(property.node->items.size()) : 0;
    property.chosenStep = qMin(m_choices.chosenSteps.value(property.name), count - 1);
    if (property.chosenStep < 0)
        return;
    const YamlNode &step = *property.node->items[property.chosenStep];
    const YamlPath path = property.path + YamlPath{QString::number(property.chosenStep)};
    const QString action = actionOfStep(step);

    Property options{
        .name = property.name + ".options", .form = Property::Form::Section, .label = Tr::tr("Options")};
    QStringList given;
    for (const Field &member : field.fields) {
        const bool isGiven = step.find(member.key) != nullptr;
        if (stepActionKeys().contains(member.key)) {
            if (isGiven || member.key == action)
                std::ranges::move(stepAction(member, path), std::back_inserter(property.children));
        } else if (!member.internal && (isGiven || suitsAction(member.key, action))) {
            options.children.push_back(this->field(member, path, Property::Place::Member));
            given += isGiven ? options.children.back().label : QString();
        }
    }
    given.removeAll(QString());
    options.text = given.join(", ");
    forEachProperty(options.children, [&](Property &option) {
        option.keptDepth = path.size();
        if (step.isScalar()) {
            option.wrapped = path;
            option.wrapKey = field.bareKey;
        }
    });
    for (Property &stray : strays(path, fieldKeys(field.fields), Property::Place::Member))
        property.children.push_back(std::move(stray));
    if (takesOptions(step))
        property.children.push_back(std::move(options));
    forEachProperty(property.children, [](Property &member) { member.input.perHost = true; });
}

} // namespace sw
