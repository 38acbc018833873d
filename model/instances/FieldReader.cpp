#include "model/instances/FieldReader.h"

#include "model/Translation.h"
#include "model/diagnostics/Suggestion.h"
#include "model/stack/DocumentReader.h"
#include "model/values/Cidr.h"
#include "model/values/ValueText.h"

#include <QJsonDocument>
#include <QSet>

#include <algorithm>
#include <cmath>
#include <limits>

namespace sw {
namespace {

QString briefly(const Value &value)
{
    constexpr int longest = 60;
    const QString text = value.depth() > 0 ? typeDescription(value) : displayText(value);
    return text.size() > longest ? text.left(longest) + "..." : text;
}

bool isExistingForm(const Value &value)
{
    return value.resourceAddress().isEmpty() && value.asMap().size() == 1
           && value.asMap().contains("existing");
}

/// Whether it is what `{existing: ...}` came to, as a module's input holds it.
bool isLookedUp(const Value &value)
{
    return value.isMap() && !value.resourceAddress().isEmpty()
           && referenceLabel(value) != value.resourceAddress();
}

/// Whether this is what the key of a resource with `for_each` gives.
bool isKeyedGroup(const Value &value)
{
    const Value::Map &members = value.asMap();
    return !members.isEmpty() && members.first().resourceAddress().endsWith(subscript(members.firstKey()));
}

/// JSON is YAML, and leaves cloud-init no doubt about a value's type.
Value cloudConfig(const Value &map)
{
    if (!map.isKnown())
        return Value::unknown().withMarks(map.deepMarks());
    const QByteArray json = QJsonDocument(toJson(map.revealed()).toObject()).toJson();
    return Value("#cloud-config\n" + QString::fromUtf8(json)).withMarks(map.deepMarks());
}

} // namespace

Value::Map FieldReader::record(const std::vector<Field> &fields, const Value &map, const Template &at,
                               const QString &what)
{
    Value::Map settings;
    for (auto entry = map.asMap().cbegin(); entry != map.asMap().cend(); ++entry) {
        const QString &key = entry.key();
        if (const Field *known = findField(fields, key); known && !known->internal) {
            if (const Value setting = field(*known, map[key], at.part(key)); !setting.isNull())
                settings[key] = setting;
        } else if (!isUsersKey(key)) {
            const TemplateEntry *written = at.entry(key);
            m_diagnostics += unknownKey(map.marks().sensitive ? sensitivePlaceholder : key, what,
                                        fieldKeys(fields), written ? written->key->location : at.location);
        }
    }
    for (const Field &known : fields) {
        if (known.required && !settings.contains(known.key)) {
            m_diagnostics += missingField(known, what, at.location);
            settings[known.key] = Value::unknown();
        }
    }
    return settings;
}

Value FieldReader::field(const Field &field, const Value &value, const Template &at)
{
    if (!field.isList() || value.isNull() || value.isUnknown())
        return item(field, value, at);
    Value::List items;
    QSet<QString> seen;
    for (const auto &[given, place] : spread(value, at)) {
        const Value read = item(field, given, *place);
        if (const Value plain = withIds(field, read); field.plurality == Plurality::Set && plain.isKnown()) {
            const QString identity = displayText(plain.revealed());
            if (seen.contains(identity))
                continue;
            seen.insert(identity);
        }
        items += read;
    }
    return Value(items).withMarks(value.marks());
}

QList<std::pair<Value, const Template *>> FieldReader::spread(const Value &value, const Template &at)
{
    if (value.isNull())
        return {};
    if (!value.isList() && !isKeyedGroup(value))
        return {{value, &at}};
    QList<std::pair<Value, const Template *>> items;
    const Value::List given = value.isMap() ? value.asMap().values() : value.asList();
    for (qsizetype index = 0; index < given.size(); ++index)
        items += spread(given[index].withMarks(value.marks()), at.part(index));
    return items;
}

Value FieldReader::item(const Field &field, const Value &value, const Template &at)
{
    if (value.isNull())
        return value;
    if (field.type == FieldType::Reference)
        return reference(field, value, at);
    if (field.type == FieldType::Record)
        return recordItem(field, value, at);
    if (value.isUnknown())
        return value;
    switch (field.type) {
    case FieldType::Any:
        return value;
    case FieldType::Integer:
        return integer(field, value, at);
    case FieldType::Bool:
        if (const auto truth = truthOf(value))
            return Value(*truth).withMarks(value.marks());
        return wrongType(field, value, at, Tr::tr("true or false"));
    case FieldType::Address:
    case FieldType::Cidr:
        return address(field, value, at);
    case FieldType::TextMap:
        return textMap(field, value, at);
    case FieldType::UserData:
        return value.isMap() ? cloudConfig(value) : text(field, value, at);
    case FieldType::Catalog:
        return catalogEntry(field, value, at);
    default:
        return text(field, value, at);
    }
}

Value FieldReader::text(const Field &field, const Value &value, const Template &at)
{
    auto text = scalarText(value);
    if (!text)
        return wrongType(field, value, at, Tr::tr("text"));
    if (field.anyCase)
        text = text->toUpper();
    if (!field.choices.isEmpty() && !field.choices.contains(*text)) {
        return refuse("invalid-value", Tr::tr("\"%1\" cannot be %2.").arg(field.key, briefly(value)),
                      suggestion(value.holdsSecret() ? QString() : *text, field.choices), at);
    }
    if (field.maximum > 0 && text->toUcs4().size() > field.maximum) {
        return refuse("invalid-value",
                      Tr::tr("This text is longer than the %1 characters that \"%2\" takes.")
                          .arg(field.maximum)
                          .arg(field.key),
                      Tr::tr("Shorten it."), at);
    }
    if (field.key == "name" && value.holdsSecret()) {
        return refuse("sensitive-name",
                      Tr::tr("A name cannot be sensitive: it shows wherever the object does."),
                      Tr::tr("Use another value, or wrap it in nonsensitive()."), at);
    }
    if (field.key == "tags"
        && (text->isEmpty() || text->contains(',') || text->contains('/')
            || text->startsWith(Mark::tagPrefix))) {
        return refuse("invalid-value", Tr::tr("%1 cannot be a tag.").arg(briefly(value)),
                      Tr::tr("A tag is not empty, has no \",\" or \"/\", and does not start with \"%1\".")
                          .arg(Mark::tagPrefix),
                      at);
    }
    // A local_file's path has been through this already.
    const auto isItsPath = [&](const QString &source) { return m_evaluation.value(source)["path"] == value; };
    const bool isToRebase = field.localPath && std::ranges::none_of(value.marks().sources, isItsPath);
    return Value(isToRebase ? m_evaluation.rebased(*text, at.location) : *text).withMarks(value.marks());
}

Value FieldReader::integer(const Field &field, const Value &value, const Template &at)
{
    const auto number = numberOf(value);
    if (!number || *number != std::floor(*number))
        return wrongType(field, value, at, Tr::tr("a whole number"));
    const int maximum = field.maximum > 0 ? field.maximum : std::numeric_limits<int>::max();
    if (*number < field.minimum || *number > maximum) {
        return refuse("invalid-value", Tr::tr("\"%1\" cannot be %2.").arg(field.key, briefly(value)),
                      Tr::tr("Give a number from %1 to %2.").arg(field.minimum).arg(maximum), at);
    }
    return Value(*number).withMarks(value.marks());
}

Value FieldReader::address(const Field &field, const Value &value, const Template &at)
{
    const bool wantsRange = field.type == FieldType::Cidr;
    if (const auto single = IpAddress::parse(value.asString()))
        return Value(wantsRange ? Cidr{*single, single->bitCount()}.toString() : single->toString())
            .withMarks(value.marks());
    if (const auto range = Cidr::parse(value.asString()); range && wantsRange)
        return Value(range->toString()).withMarks(value.marks());
    if (wantsRange) {
        return refuse("invalid-value",
                      Tr::tr("\"%1\" must be a range of addresses, not %2.").arg(field.key, briefly(value)),
                      Tr::tr("Write one such as 10.0.0.0/24 or fd00::/64."), at);
    }
    return refuse("invalid-value",
                  Tr::tr("\"%1\" must be an IP address, not %2.").arg(field.key, briefly(value)),
                  Tr::tr("Write one such as 10.0.0.5."), at);
}

Value FieldReader::textMap(const Field &field, const Value &value, const Template &at)
{
    if (!value.isMap() || !value.resourceAddress().isEmpty())
        return wrongType(field, value, at, Tr::tr("a map of text"));
    Value::Map entries;
    for (auto entry = value.asMap().cbegin(); entry != value.asMap().cend(); ++entry) {
        const QString &key = entry.key();
        if (key == Mark::metadataKey || key == Mark::stackMetadataKey) {
            refuse("reserved-key", Tr::tr("\"%1\" is where Stackwright keeps its mark.").arg(key),
                   Tr::tr("Choose another key."), at.part(key));
        } else if (!entry->isNull()) {
            const Field part{.key = value.marks().sensitive ? field.key : field.key + '.' + key,
                             .maximum = field.maximum};
            entries[key] = item(part, value[key], at.part(key));
        }
    }
    return Value(entries).withMarks(value.marks());
}

Value FieldReader::reference(const Field &field, const Value &value, const Template &at)
{
    const Kind &target = kindNamed(field.target);
    const QString wanted = field.orHost ? Tr::tr("server or host") : target.name;
    if (const Kind *kind = m_evaluation.kindOf(value.resourceAddress())) {
        if (field.takes(kind->name))
            return value;
        return refuse("wrong-kind",
                      Tr::tr("\"%1\" takes a %2, but %3 is a %4.")
                          .arg(field.key, wanted, value.resourceAddress(), kind->name),
                      Tr::tr("Name a %1 here.").arg(wanted), at);
    }
    if (m_evaluation.moduleAt(value.resourceAddress())) {
        return refuse(
            "wrong-kind",
            Tr::tr("\"%1\" takes a %2, but %3 is a module.").arg(field.key, wanted, value.resourceAddress()),
            Tr::tr("Name one of its outputs, such as %1.%2.")
                .arg(stepsOfAddress(value.resourceAddress()).last().text(),
                     value.asMap().keys().value(0, "NAME")),
            at);
    }
    if (isLookedUp(value) && !field.orHost) {
        if (value.asMap().keys() == lookedUpAttributes(target, nullptr).keys())
            return value;
        return refuse(
            "wrong-kind",
            Tr::tr("\"%1\" takes a %2, and %3 is none.").arg(field.key, wanted, referenceLabel(value)),
            Tr::tr("Check the type of the variable that holds it."), at);
    }
    // `${net.id}` and `${net.name}` mean the resource itself.
    if (const QStringList &sources = value.marks().sources;
        sources.size() == 1 && m_evaluation.kindOf(sources[0])
        && field.takes(m_evaluation.kindOf(sources[0])->name)) {
        const Value resource = m_evaluation.value(sources[0]);
        if (value == resource["id"] || value == resource["name"]
            || (target.name == u"floating_ip" && value == resource["address"]))
            return resource.withMarks(value.marks());
    }
    if (value.isUnknown())
        return value;
    if (!isExistingForm(value) && !isLookedUp(value) && value.depth() > 0) {
        if (const auto members = spread(value, at);
            !members.isEmpty() && !members[0].first.resourceAddress().isEmpty()) {
            return refuse("group-reference",
                          Tr::tr("\"%1\" takes one %2, not a group.").arg(field.key, wanted),
                          Tr::tr("Pick a member, such as %1.").arg(members[0].first.resourceAddress()), at);
        }
        return wrongType(field, value, at, Tr::tr("a resource's key, or {existing: NAME}"));
    }
    if (field.orHost) {
        return refuse(
            "not-a-machine", Tr::tr("\"%1\" takes a server or host of this file.").arg(field.key),
            Tr::tr(
                "For a machine that exists already, add a resource of the kind \"host\" with its address, and name that."),
            at);
    }
    if (target.offCloud || target.stateless) {
        return refuse("not-supported", Tr::tr("A %1 cannot be looked up.").arg(target.name),
                      Tr::tr("Name one that is in the file."), at);
    }
    const Lookup asked = isExistingForm(value) ? lookup(target, value["existing"], at.part("existing"))
                                               : lookup(target, value, at);
    const Marks marks = asked.query.deepMarks();
    const QString label = marks.sources.isEmpty() ? asked.label() : marks.sources.mid(0, 3).join('+');
    return existingReference(label, find(asked, at.location)).withMarks(marks);
}

Value FieldReader::catalogEntry(const Field &field, const Value &value, const Template &at)
{
    if (field.target == "file") {
        if (value.asString().isEmpty() || value.holdsSecret())
            return wrongType(field, value, at, Tr::tr("a file's path"));
        const QString path = m_evaluation.rebased(value.asString(), at.location);
        return Value(m_evaluation.inputs().files->absolute(path)).withMarks(value.marks());
    }
    if (isExistingForm(value))
        return item(field, value["existing"], at.part("existing"));
    const Kind *kind = m_evaluation.kindOf(value.resourceAddress());
    if (isLookedUp(value) || (kind && kind->path == kindNamed(field.target).path))
        return value["id"];
    if (value.isString() && value.asString().isEmpty())
        return wrongType(field, value, at, Tr::tr("a name or an ID"));
    return text(field, value, at);
}

Value FieldReader::recordItem(const Field &field, const Value &value, const Template &at)
{
    const QString what = field.isList() ? Tr::tr("an item of \"%1\"").arg(field.key) : '"' + field.key + '"';
    if (value.isMap() && value.resourceAddress().isEmpty() && !isExistingForm(value))
        return Value(record(field.fields, value, at, what)).withMarks(value.marks());
    if (field.bareKey.isEmpty())
        return value.isUnknown() ? value
                                 : wrongType(field, value, at,
                                             Tr::tr("a map with keys such as %1")
                                                 .arg(fieldKeys(field.fields).mid(0, 4).join(", ")));
    // A resource of another kind than the bare field's goes to the field that takes that kind.
    const Kind *kind = m_evaluation.kindOf(value.resourceAddress());
    QString key = kind && findField(field.fields, kind->name) ? kind->name : field.bareKey;
    if (findField(field.fields, "address") && (value.isUnknown() || IpAddress::parse(value.asString())))
        key = "address";
    if (findField(field.fields, "size") && value.isNumber())
        key = "size";
    return record(field.fields, Value::Map{{key, value}}, at, what);
}

Lookup FieldReader::lookup(const Kind &kind, const Value &query, const Template &at)
{
    static const Field name{.key = "existing", .type = FieldType::Catalog, .target = "image"};
    if (query.isNull() || query == Value::Map() || query.isList() || !query.resourceAddress().isEmpty())
        return {&kind, wrongType(name, query, at, Tr::tr("a name, an ID or a map of filters"))};
    if (!query.isMap())
        return {&kind, item(name, query, at), m_region};

    std::vector<Field> filters{{.key = "id"}, {.key = "newest", .type = FieldType::Bool}};
    for (const Field &field : kind.fields) {
        if (field.role == FieldRole::Live && field.type != FieldType::Catalog) {
            filters.push_back(field);
            filters.back().required = false;
        }
    }
    for (const Attribute &attribute : kind.attributes)
        filters.push_back({.key = attribute.key});
    Value::Map checked = record(filters, query, at, Tr::tr("the filters for a %1").arg(kind.name));
    for (auto filter = checked.begin(); filter != checked.end(); ++filter)
        *filter = withIds(*findField(filters, filter.key()), *filter);
    return {&kind, checked.isEmpty() ? Value::unknown() : Value(checked), m_region};
}

Value::Map FieldReader::find(const Lookup &lookup, const SourceLocation &location)
{
    const auto answer = m_answers.ask(lookup);
    for (Diagnostic problem : answer ? answer->diagnostics() : Diagnostics()) {
        problem.location = location;
        m_diagnostics += problem;
    }
    return lookedUpAttributes(*lookup.kind, answer && *answer ? &**answer : nullptr);
}

Value FieldReader::wrongType(const Field &field, const Value &value, const Template &at,
                             const QString &expected)
{
    const QString address = value.resourceAddress();
    const QString help = helpText(field.help);
    QString hint = help.isEmpty() ? Tr::tr("Write %1 here.").arg(expected) : help;
    if (!address.isEmpty())
        hint = Tr::tr("Pick one of its attributes, such as ${%1.id}.").arg(address);
    return refuse("wrong-type", Tr::tr("\"%1\" must be %2, not %3.").arg(field.key, expected, briefly(value)),
                  hint, at);
}

Value FieldReader::refuse(const QString &code, const QString &message, const QString &hint,
                          const Template &at)
{
    m_diagnostics += Diagnostic::error(code, message, hint, at.location);
    return Value::unknown();
}

Value withIds(const Field &field, const Value &setting)
{
    if (setting.isList() && field.type != FieldType::Any) {
        Value::List items;
        for (const Value &item : setting.asList())
            items += withIds(field, item);
        return Value(items).withMarks(setting.marks());
    }
    if (field.type == FieldType::Reference)
        return setting["id"];
    if (field.type != FieldType::Record || !setting.isMap())
        return setting;
    Value::Map entries;
    for (auto entry = setting.asMap().cbegin(); entry != setting.asMap().cend(); ++entry)
        entries[entry.key()] = withIds(*findField(field.fields, entry.key()), *entry);
    return Value(entries).withMarks(setting.marks());
}

} // namespace sw
