#include "model/edit/Mentions.h"

#include "model/edit/Schema.h"
#include "model/edit/Sketch.h"
#include "model/expressions/Syntax.h"
#include "model/stack/DocumentReader.h"

#include <QRegularExpression>

namespace sw::editing {
namespace {

class MentionWalk {
public:
    MentionWalk(YamlPath path, MentionVisitor visit) : m_path(std::move(path)), m_visit(std::move(visit)) {}

    void value(const YamlNode &node, const Field *field)
    {
        const Field *place = schema::bareField(field);
        if (place && place->type != FieldType::Reference && place->type != FieldType::Catalog)
            place = nullptr;
        const bool isLiteral = node.entries.size() == 1 && node.entries.first().key == u"literal"
                               && node.entries.first().value->isScalar()
                               && !(field && field->type == FieldType::TextMap);
        if (isLiteral || node.isNull())
            return;
        if (node.isScalar() ? place || isTemplate(node.text) : place && node.find(QStringLiteral("existing")))
            m_visit({m_path, &node, node.text, place});
        for (qsizetype index = 0; index < node.items.size(); ++index)
            within(QString::number(index), *node.items[index], field);
        const bool isRecord = field && field->type == FieldType::Record;
        for (const YamlEntry &entry : node.entries) {
            if (isRecord && isUsersKey(entry.key))
                continue;
            if (isTemplate(entry.key))
                m_visit({m_path + YamlPath{entry.key}, nullptr, entry.key});
            within(entry.key, *entry.value,
                   field ? findField(field->fields, isRecord ? entry.key : anyKey) : nullptr);
        }
    }

    void within(const QString &step, const YamlNode &node, const Field *field)
    {
        m_path += step;
        value(node, field);
        m_path.removeLast();
    }

private:
    YamlPath m_path;
    MentionVisitor m_visit;
};

/// The key in `web`, `web[0]` or `pool.web`, with any output that follows; empty for other text.
Reference bareReference(const Mention &mention)
{
    static const QRegularExpression address(
        R"(\A([A-Za-z_][\w-]*)(\[(?:[0-9]+|\*|"[^"\\$%]*")\])?(?:\.((?1))(?2)?(?:\.(?1)(?2)?)*)?\z)");
    if (!mention.field || mention.field->type != FieldType::Reference)
        return {};
    const QRegularExpressionMatch match = address.match(mention.text);
    return {.root = match.captured(1), .attribute = match.captured(3)};
}

} // namespace

QList<Reference> Mention::references() const
{
    if (isTemplate(text)) {
        const Result<Expression> expression = Expression::parseTemplate(text);
        return expression ? expression->references() : QList<Reference>();
    }
    const Reference bare = bareReference(*this);
    return bare.root.isEmpty() ? QList<Reference>() : QList<Reference>{bare};
}

bool Mention::isLoneReference() const
{
    if (!isTemplate(text))
        return !bareReference(*this).root.isEmpty();
    const Result<Expression> expression = Expression::parseTemplate(text);
    const auto *lone = expression ? expression->tree().root->as<syntax::Interpolation>() : nullptr;
    if (!lone)
        return false;
    const auto *traversal = lone->inner->as<syntax::Traversal>();
    return (traversal ? traversal->source : lone->inner)->as<syntax::Name>() != nullptr;
}

void forEachMentionIn(const YamlPtr &root, const QString &section, const YamlEntry &entry,
                      const MentionVisitor &visit, const Kind *kind)
{
    MentionWalk walk({section, entry.key}, visit);
    const YamlNode &node = *entry.value;
    const auto only = [&](const QString &key) {
        if (const YamlPtr value = node.find(key))
            walk.within(key, *value, nullptr);
    };
    if (section == u"resources") {
        const auto module = kind ? nullptr : moduleOf(entry.value);
        if (!kind)
            kind = module ? &module->kind : schema::kindOf(entry.value);
        for (const YamlEntry &field : node.entries) {
            const Field *known = schema::resourceField(kind, field.key);
            if (known && namesOwnEntry(*known, field.value->text, nodeAt(root, {section}))) {
                const Field reference{
                    .key = known->key, .type = FieldType::Reference, .target = known->target};
                walk.within(field.key, *field.value, &reference);
            } else if (!isUsersKey(field.key)) {
                walk.within(field.key, *field.value, known);
            }
        }
    } else if (section == u"variables") {
        only("default");
        const YamlPtr rules = node.find("validation");
        MentionWalk({section, entry.key, "validation"}, [&](const Mention &mention) {
            if (mention.path.last() == u"condition")
                visit(mention);
        }).value(rules ? *rules : YamlNode(), nullptr);
    } else if (section == u"environments") {
        only("variables");
    } else if (section == u"outputs" && node.find("value")) {
        only("value");
    } else {
        walk.value(node, nullptr);
    }
}

void forEachMention(const YamlPtr &root, const MentionVisitor &visit)
{
    for (const QString key : {"name", "cloud"}) {
        if (const YamlPtr node = root->find(key))
            MentionWalk({key}, visit).value(*node, nullptr);
    }
    for (const QString section : {"variables", "environments", "locals", "resources", "outputs"}) {
        for (const YamlEntry &entry : sectionEntries(root, section))
            forEachMentionIn(root, section, entry, visit);
    }
}

QList<YamlEntry> sectionEntries(const YamlPtr &root, const QString &section)
{
    const YamlPtr node = nodeAt(root, {section});
    QList<YamlEntry> entries = node ? node->entries : QList<YamlEntry>();
    entries.removeIf([](const YamlEntry &entry) { return isUsersKey(entry.key); });
    return entries;
}

} // namespace sw::editing
