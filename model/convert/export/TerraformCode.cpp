#include "model/Translation.h"
#include "model/convert/Draft.h"
#include "model/convert/export/TerraformExporter.h"
#include "model/values/ValueText.h"

#include <QRegularExpression>

namespace sw::convert {

QString TerraformExporter::variableName(const QString &name)
{
    static const QStringList reserved{"source",    "version",    "providers", "count",   "for_each",
                                      "lifecycle", "depends_on", "locals",    "provider"};
    return reserved.contains(name) ? name + '_' : name;
}

QString TerraformExporter::typeOf(const Instance &instance)
{
    static const QMap<QString, QString> randoms{{"string", "random_string"},
                                                {"hex", "random_id"},
                                                {"integer", "random_integer"},
                                                {"uuid", "random_uuid"}};
    const QString name = providerTypeOf(instance.kind->name)->name;
    return instance.kind->name == u"random" ? randoms.value(instance.fields.value("type").asString(), name)
                                            : name;
}

bool TerraformExporter::isId(const Value &value) const
{
    static const QRegularExpression id(R"(\A([0-9a-f]{8}(-?[0-9a-f]{4}){4}[0-9a-f]{8}|[0-9]+)\z)");
    const Placeholder *placeholder = m_flat.placeholder(value);
    if (placeholder && !placeholder->isVariable())
        return placeholder->name != u"name";
    return m_flat.sampled(value).asString().contains(id);
}

QString TerraformExporter::dataSource(const Lookup &lookup)
{
    if (const QString known = m_dataAddresses.value(lookup.key()); !known.isEmpty())
        return known;
    const ProviderType *type = providerTypeOf(lookup.kind->name);
    const Value::Map filters = lookup.query.isMap()
                                   ? lookup.query.asMap()
                                   : Value::Map{{isId(lookup.query) ? "id" : "name", lookup.query}};
    HclBlock block;
    for (auto filter = filters.begin(); filter != filters.end(); ++filter) {
        if (!type || type->filter(filter.key()).isEmpty())
            throw NotExportable{
                Tr::tr("The provider cannot look up a %1 by its %2.").arg(lookup.kind->name, filter.key())};
        block.set(type->filter(filter.key()), code(*filter));
    }
    if (!lookup.region.isEmpty())
        block.set("region", code(lookup.region));
    const Placeholder *variable = m_flat.placeholder(lookup.query);
    const bool isWord = lookup.query.isString() && m_flat.runs(lookup.query.asString()).size() == 1;
    QStringList taken;
    for (const QString &address : std::as_const(m_dataAddresses))
        taken += address.section('.', -1);
    const QString key = freeKey(variable ? variable->name
                                : isWord ? lookup.query.asString().left(40)
                                         : lookup.kind->name,
                                taken);
    block.header = QStringLiteral(R"(data "%1" "%2")").arg(type->name, key);
    m_data.push_back(block);
    return m_dataAddresses[lookup.key()] = "data." + type->name + '.' + key;
}

QString TerraformExporter::reference(const Placeholder &placeholder)
{
    if (placeholder.isVariable())
        return "var." + variableName(placeholder.name);
    const Lookup lookup = m_flat.lookups.value(placeholder.lookup);
    if (lookup.kind && placeholder.name == u"id" && lookup.query.isString()
        && (lookup.kind->namedId || isId(lookup.query)))
        return code(lookup.query);
    const FlatObject *object = lookup.kind ? nullptr : &referredTo(placeholder);
    const QString address = object ? addressOf(*object) : dataSource(lookup);
    const QString &kind = (object ? object->instance.kind : lookup.kind)->name;
    if (address.startsWith("random_id.") && placeholder.name == u"value")
        return QStringLiteral("substr(%1.hex, 0, %2)").arg(address, code(object->instance.fields["length"]));
    const QString attribute = providerTypeOf(kind)->attribute(placeholder.name);
    if (attribute.isEmpty())
        throw NotExportable{Tr::tr("The provider does not tell the %1 of a %2.").arg(placeholder.name, kind)};
    return address + '.' + attribute;
}

QString TerraformExporter::catalogEntry(const QString &kind, const Value &value, const QString &attribute,
                                        const QString &region)
{
    return isId(value) == (attribute == u"id")
               ? code(value)
               : dataSource({&kindNamed(kind), value, region}) + '.' + attribute;
}

/// Text of several lines is a heredoc, which only an argument's own value can be.
QString TerraformExporter::textCode(const Value &value)
{
    const QString text = value.asString();
    if (!text.endsWith('\n') || text.count('\n') < 2 || text.contains('\r'))
        return code(value);
    std::list<Node> parts;
    for (const QString &run : m_flat.runs(text))
        parts.push_back(parts.size() % 2 == 0 ? Node::literal(run)
                                              : Node::expression(reference(m_flat.placeholders[run])));
    const Node whole = joined(parts);
    QString marker = "EOT";
    while (text.contains(marker))
        marker += '_';
    return "<<" + marker + '\n' + (whole.form == Node::Form::Text ? escapedTemplate(whole.text) : whole.text)
           + marker;
}

QString TerraformExporter::code(const Value &value)
{
    if (const Placeholder *whole = m_flat.placeholder(value))
        return reference(*whole);
    QStringList members;
    for (const Value &item : value.asList())
        members += code(item);
    if (value.isList())
        return '[' + members.join(", ") + ']';
    for (auto entry = value.asMap().begin(); entry != value.asMap().end(); ++entry) {
        const QString &key = entry.key();
        members += (m_flat.runs(key).size() > 1 ? '(' + code(key) + ')'
                    : freeKey(key) == key       ? key
                                                : quotedCode(key))
                   + " = " + code(*entry);
    }
    if (value.isMap())
        return members.isEmpty() ? QStringLiteral("{}") : "{ " + members.join(", ") + " }";
    if (!value.isString())
        return codeOf(Node::of(value));
    std::list<Node> parts;
    for (const QString &run : m_flat.runs(value.asString()))
        parts.push_back(parts.size() % 2 == 0 ? Node::literal(run)
                                              : Node::expression(reference(m_flat.placeholders[run])));
    return codeOf(joined(parts));
}

} // namespace sw::convert
