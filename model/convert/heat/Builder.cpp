#include "model/convert/heat/Builder.h"

#include "model/Translation.h"
#include "model/kinds/Kind.h"

#include <algorithm>

namespace sw::convert::heat {
namespace {

Term fitted(const Field &field, const Term &value)
{
    if (field.type == FieldType::Reference)
        return spliced(asReference(value));
    const bool takesEmptyText = field.type == FieldType::Any || field.key == u"description";
    return eachResult(value, [&](const Term &result) {
        return !takesEmptyText && (result.maybeEmpty || result.is({})) ? orElse(result, {}) : result;
    });
}

} // namespace

Builder::Builder(Sheet &sheet, const Declared &resource)
    : m_sheet(sheet), m_resource(resource), m_translator(sheet, resource.key), m_node(Node::map())
{
    m_translator.assume(resource.condition());
}

void Builder::build()
{
    if (m_resource.role == Declared::Role::Local) {
        Node value = localValue();
        reportTheRest();
        value.marks += m_node.marks;
        m_node = value;
    } else {
        const QString kind = m_resource.module     ? QStringLiteral("module")
                             : m_resource.heatType ? m_resource.heatType->kind
                                                   : QStringLiteral("provision");
        m_node.set("kind", Node::literal(kind));
        addRepetition();
        if (const YamlPtr id = child(m_resource.definition, "external_id"); id && m_resource.heatType) {
            m_node.set("existing", m_translator.value(id).written());
        } else {
            m_resource.module ? addInputs() : m_resource.heatType ? addFields() : addDeployment();
            reportTheRest();
        }
        addOptions();
    }
    m_node.comment = m_resource.comment;
    m_node.origin = m_resource.place;
    m_node.title = m_resource.name;
    Node &section = m_resource.role == Declared::Role::Local ? m_sheet.file.locals : m_sheet.file.resources;
    section.set(m_resource.key, m_node);
    section.members.splice(section.members.end(), m_companions);
}

Term Builder::take(const QString &property)
{
    Term taken;
    carry(property, [&](const Term &value) { taken = value; });
    return taken;
}

void Builder::carry(const QString &property, const std::function<void(const Term &)> &use)
{
    if (m_taken.contains(property))
        return;
    m_taken += property;
    try {
        if (const Term value = m_translator.value(child(m_resource.properties, property)); !value.isNull())
            use(value);
    } catch (const Unsupported &problem) {
        if (m_needsAll)
            throw;
        leaveOut(property, problem.why);
    }
}

void Builder::put(const QString &field, const Term &value, const QString &property)
{
    const Kind *kind = findResourceKind(m_node["kind"].text);
    const Field *known = kind ? kind->field(field) : nullptr;
    const Term fit = known ? fitted(*known, value) : value;
    if (fit.isNull())
        return;
    Node &node = m_node.set(field, fit.written());
    node.comment.clear();
    for (const YamlEntry &entry : entriesOf(m_resource.properties)) {
        if (entry.key == property) {
            node.comment = commentOf(*m_resource.properties, entry);
            node.origin = entry.keyLocation;
            node.title = m_resource.name + '.' + property;
        }
    }
}

void Builder::leaveOut(const QString &property, const QString &why)
{
    const QString first = property.section('.', 0, 0);
    SourceLocation place = m_resource.place;
    for (const YamlEntry &entry : entriesOf(m_resource.definition)
                                      + entriesOf(child(m_resource.definition, "properties"))
                                      + entriesOf(m_resource.properties)) {
        if (entry.key == first)
            place = entry.keyLocation;
    }
    m_sheet.import.draft.leaveOut(m_node, {m_resource.name + '.' + property, why, place});
}

void Builder::checkEntries(const Term &map, const QString &property, const QStringList &known)
{
    for (const Term &part : map.parts) {
        if (map.form == Term::Form::Choice)
            checkEntries(part, property, known);
        else if (!part.isNull() && !known.contains(part.node.key)
                 && !known.contains(part.node.key + '=' + part.node.text))
            leaveOut(property + '.' + part.node.key, Tr::tr("It has no counterpart."));
    }
}

void Builder::warn(const QString &code, const QString &message, const QString &hint)
{
    m_sheet.import.draft.warn(Diagnostic::warning(code, message, hint, m_resource.place));
}

Term Builder::self() const
{
    const QString code = m_resource.key + (m_resource.isGroup() ? "[count.index]" : "");
    Term id = Term::computed(code + ".id");
    id.resource = code;
    return id;
}

Term Builder::addCompanion(const QString &suffix, const QString &kind, const Term &fields)
{
    Node &node = m_companions.emplace_back(Node::map({{"kind", Node::literal(kind)}}));
    node.key = m_sheet.newKey(m_resource.key + '_' + suffix);
    node.origin = m_resource.place;
    for (const QString option : {"enabled", "count"}) {
        if (const Node *given = m_node.find(option))
            node.set(option, *given);
    }
    for (const Term &field : fields.parts) {
        const Field *known = kindNamed(kind).field(field.node.key);
        node.set(field.node.key, (known ? fitted(*known, field) : field).written());
    }
    const QString code = node.key + (m_resource.isGroup() ? "[count.index]" : "");
    Term id = Term::computed(code + ".id");
    id.resource = code;
    return id;
}

void Builder::addRepetition()
{
    if (const YamlPtr condition = m_resource.condition())
        m_node.set("enabled", m_translator.condition(condition).written());
    if (!m_resource.isGroup())
        return;
    const YamlPtr group = child(m_resource.definition, "properties");
    const bool scales = m_resource.groupType == u"OS::Heat::AutoScalingGroup";
    const QString size = !scales                            ? "count"
                         : child(group, "desired_capacity") ? "desired_capacity"
                                                            : "min_size";
    m_node.set("count",
               child(group, size) ? m_translator.value(child(group, size)).written() : Node::plain("1"));
    if (scales) {
        leaveOut("max_size", Tr::tr("Nothing scales the group: its size is \"count\"."));
    } else {
        const QString index = child(group, "index_var") ? childText(group, "index_var") : "%index%";
        m_translator.bind(index, Term::computed("count.index", Term::Type::Number));
    }
    static const QStringList known{"count",    "index_var", "resource_def",     "resource",
                                   "min_size", "max_size",  "desired_capacity", "cooldown"};
    for (const YamlEntry &entry : entriesOf(group)) {
        if (!known.contains(entry.key))
            leaveOut(entry.key, Tr::tr("A group has no such setting."));
    }
    if (child(child(group, scales ? "resource" : "resource_def"), "metadata"))
        leaveOut("resource_def.metadata", Tr::tr("Only Heat's own agents read it."));
}

void Builder::addOptions()
{
    QStringList awaited;
    for (const YamlPtr &name : itemsOf(child(m_resource.definition, "depends_on"))) {
        if (!m_sheet.resources.contains(name->text))
            leaveOut("depends_on", Tr::tr("The template has no resource \"%1\".").arg(name->text));
        Declared other = m_sheet.resources.value(name->text);
        if (other.role == Declared::Role::Gateway)
            other = m_sheet.resources.value(other.key);
        const bool isThere = other.role == Declared::Role::Object || other.role == Declared::Role::Module
                             || other.role == Declared::Role::Deployment;
        if (isThere && other.key != m_resource.key && !awaited.contains(other.key)) {
            awaited += other.key;
            m_node["depends_on"].append(Node::literal(other.key));
        }
    }
    static const QStringList known{"type",      "properties",  "depends_on",
                                   "condition", "external_id", "description"};
    for (const YamlEntry &entry : m_resource.definition->entries) {
        const YamlPtr batch = child(child(entry.value, "rolling_update"), "max_batch_size");
        const QString word = entry.key == u"deletion_policy" ? entry.value->text.toLower() : QString();
        if (word == u"retain" && !m_resource.module)
            m_node.set("keep", Node::flag(true));
        else if (entry.key == u"update_policy" && batch && batch->isScalar() && !m_resource.module)
            m_node.set("rolling", scalarNode(*batch));
        else if (entry.key == u"metadata")
            leaveOut(entry.key, Tr::tr("Only Heat's own agents read it."));
        else if (!known.contains(entry.key) && word != u"delete")
            leaveOut(entry.key, Tr::tr("It has no counterpart."));
    }
}

void Builder::addFields()
{
    const HeatType &type = *m_resource.heatType;
    m_needsAll = type.kind == u"security_group_rule";
    for (const QString &pair : type.properties.split(' ')) {
        const QString property = pair.section(':', 0, 0);
        carry(property, [&](const Term &value) { put(type.fieldFor(property), value, property); });
    }
    if (type.kind == u"server")
        adaptServer();
    else if (type.kind == u"random")
        adaptRandom();
    else if (type.kind == u"server_group")
        put("policy",
            picked(orElse(take("policies"), Term::list({Term::text("anti-affinity")})), Term::text("0")),
            "policies");
    else
        adaptNetworking(type.kind);
}

void Builder::addInputs()
{
    const Sheet &callee = *m_resource.module;
    m_node.set("source", Node::literal(m_sheet.file.pathTo(callee.file.path)));
    for (const YamlEntry &entry : entriesOf(m_resource.properties)) {
        const auto parameter = callee.parameters.constFind(entry.key);
        if (parameter == callee.parameters.cend())
            continue;
        carry(entry.key, [&](const Term &value) {
            const Term fit = eachResult(value, [&](const Term &result) {
                if (!parameter->splitsText || result.type != Term::Type::Text)
                    return result;
                return Term::computed("compact(split(\",\", " + result.code() + "))");
            });
            Node &input = m_node["inputs"].set(parameter->key, fit.written());
            input.comment = commentOf(*m_resource.properties, entry);
            input.title = m_resource.name + '.' + entry.key;
        });
        // For want of one value, the module need not go too.
        if (!parameter->fallback && parameter->type == Term::Type::Text
            && !m_node["inputs"].find(parameter->key))
            m_node["inputs"].set(parameter->key, Node::literal({}));
    }
    if (!callee.network.isEmpty())
        m_node["inputs"].set(callee.network, Node::expression(m_sheet.networkVariable()));
}

void Builder::reportTheRest()
{
    if (m_resource.properties && !m_resource.properties->isMapping())
        leaveOut("properties", Tr::tr("It must be a map."));
    const QStringList needless =
        m_resource.heatType ? m_resource.heatType->needless.split(' ') : QStringList();
    for (const YamlEntry &entry : entriesOf(m_resource.properties)) {
        const Node given = entry.value->isScalar() ? scalarNode(*entry.value) : Node();
        const bool isEmpty =
            entry.value->text.isEmpty() && entry.value->items.isEmpty() && entry.value->entries.isEmpty();
        if (m_taken.contains(entry.key) || isEmpty || entry.value->isNull() || needless.contains(entry.key)
            || needless.contains(entry.key + '=' + given.text))
            continue;
        if (m_needsAll)
            throw Unsupported{Tr::tr("Its property \"%1\" has no counterpart.").arg(entry.key)};
        leaveOut(entry.key, m_resource.module
                                ? Tr::tr("The nested template has no such parameter.")
                                : Tr::tr("This property of %1 has no counterpart.").arg(m_resource.type));
    }
}

} // namespace sw::convert::heat
