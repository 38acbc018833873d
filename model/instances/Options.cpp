#include "model/instances/Options.h"

#include "model/Translation.h"
#include "model/values/Durations.h"
#include "model/values/ValueText.h"

#include <algorithm>

namespace sw {
namespace {

Diagnostic groupTooLarge(const SourceLocation &location)
{
    return Diagnostic::error("group-too-large",
                             Tr::tr("A resource may have at most %1 members.").arg(limits::groupSize),
                             Tr::tr("Ask for fewer, or split the stack."), location);
}

} // namespace

void OptionReader::requireKnown(const QString &key, const Value &value, const SourceLocation &location)
{
    // Offline an unknown may be a missing variable. With no resource behind it, it is a mistake reported
    // already, or else a UUID.
    const QStringList sources = value.deepMarks().sources;
    if (value.isKnown() || m_offline || (sources.isEmpty() && hasErrors(m_diagnostics)))
        return;
    m_diagnostics += Diagnostic::error(
        "unknown-at-plan",
        sources.isEmpty()
            ? Tr::tr("\"%1\" must be known when planning, but uuid() has no value before the first apply.")
                  .arg(key)
            : Tr::tr("\"%1\" must be known when planning, but depends on %2, which is not built yet.")
                  .arg(key, sources.first()),
        Tr::tr("Compute it from variables, or from how many members a group has."), location);
}

Value OptionReader::option(const Field &field, const Block &block, const Member &member)
{
    const TemplatePtr written = block.options.value(field.key);
    if (!written)
        return {};
    const Value value =
        m_fields.field(field, m_evaluation.evaluate(*written, block, member, m_diagnostics), *written);
    requireKnown(field.key, value, written->location);
    return value;
}

Group OptionReader::group(const Block &block, const QString &module)
{
    Group group = ownGroup(block, {.module = module});
    for (Member &member : group.members) {
        member.address = qualified(module, member.address);
        member.module = module;
    }
    return group;
}

Member OptionReader::current(const Block &block, const Member &member)
{
    if (member.iteration.isKnown())
        return member;
    const QList<Member> members = group(block, member.module).members;
    const auto found = std::ranges::find(members, member.address, &Member::address);
    return found == members.end() ? member : *found;
}

Group OptionReader::ownGroup(const Block &block, const Member &outside)
{
    static const Field enabled{.key = "enabled", .type = FieldType::Bool};
    if ((!block.kind && block.callee < 0) || block.cyclic)
        return {};
    const bool disabled = option(enabled, block, outside) == false;
    if (block.options.contains("count"))
        return disabled ? Group{Group::Shape::List, block.kind} : counted(block, outside);
    if (block.options.contains("for_each"))
        return disabled ? Group{Group::Shape::Map, block.kind} : keyed(block, outside);
    return {Group::Shape::Single, block.kind, disabled ? QList<Member>() : QList<Member>{{block.key}}};
}

Group OptionReader::unknownGroup(const Block &block) const
{
    return {Group::Shape::Unknown, block.kind, {{block.key + "[?]", "n"}}};
}

Group OptionReader::counted(const Block &block, const Member &outside)
{
    static const Field countField{.key = "count", .type = FieldType::Integer};
    const SourceLocation &location = block.options["count"]->location;
    const Value count = option(countField, block, outside);
    if (count.isNull())
        m_diagnostics += Diagnostic::error("wrong-type", Tr::tr("\"count\" is null."),
                                           Tr::tr("Give a whole number; 0 for none."), location);
    if (count.asNumber() > limits::groupSize)
        m_diagnostics += groupTooLarge(location);
    if (!count.isNumber() || count.asNumber() > limits::groupSize)
        return unknownGroup(block);
    Group group{Group::Shape::List, block.kind};
    for (int index = 0; index < count.asNumber(); ++index) {
        const QString suffix = QString::number(index);
        group.members += {block.key + '[' + suffix + ']', suffix, Value::Map{{"index", index}}};
    }
    return group;
}

Group OptionReader::keyed(const Block &block, const Member &outside)
{
    const Template &written = *block.options["for_each"];
    const Value given = m_evaluation.evaluate(written, block, outside, m_diagnostics);
    const auto refuse = [&](const QString &code, const QString &message) {
        m_diagnostics += Diagnostic::error(code, message,
                                           Tr::tr("Give a map, or a list of text, whose keys may be shown."),
                                           written.location);
        return unknownGroup(block);
    };
    if (given.isUnknown() || (given.isList() && !given.isKnown())) {
        requireKnown("for_each", given, written.location);
        return unknownGroup(block);
    }
    if (given.marks().sensitive || (given.isList() && given.holdsSecret()))
        return refuse("sensitive-name",
                      Tr::tr("The keys of \"for_each\" become addresses, so they cannot be sensitive."));
    if (given.depth() == 0 || (given.isList() && given.depth() > 1))
        return refuse("wrong-type", Tr::tr("\"for_each\" cannot go through this value."));
    Value::Map entries = given.asMap();
    for (const Value &item : given.asList()) {
        if (const auto key = scalarText(item))
            entries[*key] = item;
    }
    if (entries.size() > limits::groupSize) {
        m_diagnostics += groupTooLarge(written.location);
        return unknownGroup(block);
    }
    Group group{Group::Shape::Map, block.kind};
    for (auto entry = entries.cbegin(); entry != entries.cend(); ++entry)
        group.members += {block.key + subscript(entry.key()), entry.key(),
                          Value::Map{{"key", entry.key()}, {"value", *entry}}};
    return group;
}

Lifecycle OptionReader::lifecycle(const Block &block, const Member &member)
{
    static const Field protect{.key = "protect", .type = FieldType::Bool};
    static const Field keep{.key = "keep", .type = FieldType::Bool};
    static const Field region{.key = "region", .maximum = 255};
    static const Field createFirst{.key = "create_before_destroy", .type = FieldType::Bool};
    static const Field rolling{.key = "rolling", .type = FieldType::Integer, .minimum = 1};
    static const Field adopt{.key = "adopt", .maximum = 255};
    const auto publicText = [&](const Field &field) {
        const Value text = option(field, block, member);
        if (!text.holdsSecret())
            return text.asString();
        m_diagnostics += Diagnostic::error(
            "sensitive-name",
            Tr::tr("\"%1\" cannot be sensitive: it shows wherever the object does.").arg(field.key),
            Tr::tr("Use another value, or wrap it in nonsensitive()."), block.options[field.key]->location);
        return QString();
    };
    const ModuleInstance *module = m_evaluation.moduleAt(member.module);
    const Lifecycle outer = module ? lifecycle(*module->call, module->member) : Lifecycle();
    const QString named = publicText(region);
    const QString regionName = named.isEmpty() ? outer.region : named;
    const Value width = option(rolling, block, member);
    const Value createsFirst = option(createFirst, block, member);
    // A module's file cannot lift a guard that its caller has set.
    return {.protect = option(protect, block, member).asBool() || outer.protect,
            .keep = option(keep, block, member).asBool() || outer.keep,
            .ignored = ignoredFields(block, member),
            .timeouts = timeouts(block, member, outer.timeouts),
            .region = regionName == m_ownRegion ? QString() : regionName,
            .createBeforeDestroy = createsFirst.isNull() ? outer.createBeforeDestroy : createsFirst.asBool(),
            .rolling = width.isNull() ? outer.rolling : int(width.asNumber()),
            .adopt = publicText(adopt)};
}

void OptionReader::checkPreconditions(const Block &block, const Member &member)
{
    static const Field field{
        .key = "preconditions",
        .type = FieldType::Record,
        .plurality = Plurality::List,
        .fields = {{.key = "condition", .type = FieldType::Bool, .required = true}, {.key = "message"}}};
    const TemplatePtr written = block.options.value(field.key);
    if (!written)
        return;
    for (const auto &[given, place] :
         FieldReader::spread(m_evaluation.evaluate(*written, block, member, m_diagnostics), *written)) {
        const Value rule = m_fields.item(field, given, *place);
        const Value message = rule["message"];
        if (rule["condition"] == false) {
            m_diagnostics += Diagnostic::error(
                "precondition-failed", Tr::tr("%1 does not meet its precondition.").arg(member.address),
                message.isString() && !message.holdsSecret()
                    ? message.asString()
                    : Tr::tr("Change the values that the condition reads."),
                place->location);
        } else if (!m_offline && (rule.isUnknown() || rule["condition"].isUnknown())) {
            m_diagnostics += Diagnostic::warning(
                "precondition-unknown",
                Tr::tr(
                    "A precondition of \"%1\" rests on what is not built yet, so this plan cannot check it.")
                    .arg(block.key),
                Tr::tr("The next plan checks it."), place->location);
        }
    }
}

QStringList OptionReader::ignoredFields(const Block &block, const Member &member)
{
    if (!block.options.contains("ignore_changes"))
        return {};
    Field names{.key = "ignore_changes", .plurality = Plurality::Set};
    for (const Field &field : block.kind->fields) {
        // These decide which objects there are, so they cannot be ignored.
        const bool makesObjects = field.role == FieldRole::Shorthand
                                  || (field.role == FieldRole::Local && field.type == FieldType::Record);
        if (!field.internal && !makesObjects)
            names.choices += field.key;
    }
    const QStringList all = names.choices;
    names.choices += "all";
    QStringList ignored;
    const Value given = option(names, block, member);
    for (const Value &name : given.asList())
        ignored += name == "all" ? all : QStringList{name.asString()};
    return ignored;
}

Timeouts OptionReader::timeouts(const Block &block, const Member &member, Timeouts result)
{
    static const Field field{.key = "timeouts",
                             .type = FieldType::Record,
                             .fields = {{.key = "create"}, {.key = "update"}, {.key = "delete"}}};
    const Value given = option(field, block, member);
    for (const auto &[key, target] :
         {std::pair{"create", &result.create}, {"update", &result.update}, {"delete", &result.remove}}) {
        if (!given[key].isString())
            continue;
        if (const auto duration = parseDuration(given[key].asString())) {
            *target = *duration;
        } else {
            m_diagnostics += Diagnostic::error(
                "invalid-value", Tr::tr("%1 is not a length of time.").arg(displayText(given[key])),
                Tr::tr("Write one such as 90s, 10m or 1h30m."),
                block.options["timeouts"]->part(key).location);
        }
    }
    return result;
}

QStringList OptionReader::dependsOn(const Block &block, const Member &member)
{
    const ModuleInstance *module = m_evaluation.moduleAt(member.module);
    QStringList addresses = module ? module->awaited : QStringList();
    const TemplatePtr written = block.options.value("depends_on");
    if (!written)
        return addresses;
    for (const auto &[value, place] :
         FieldReader::spread(m_evaluation.evaluate(*written, block, member, m_diagnostics), *written)) {
        if (m_evaluation.moduleAt(value.resourceAddress())) {
            addresses += m_evaluation.membersWithin(value.resourceAddress());
            continue;
        }
        const QStringList sources = value.deepMarks().sources;
        addresses += sources;
        // An input may be given what is in the cloud already, and there is nothing to wait for then.
        if (sources.isEmpty() && !value.isUnknown() && value.resourceAddress().isEmpty()
            && value != Value::Map()) {
            m_diagnostics += Diagnostic::error(
                "wrong-type",
                Tr::tr("\"depends_on\" takes resources of this file, not %1.").arg(typeDescription(value)),
                Tr::tr("List their keys, as in \"depends_on: [gateway]\"."), place->location);
        }
    }
    return addresses;
}

} // namespace sw
