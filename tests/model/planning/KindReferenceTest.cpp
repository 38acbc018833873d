#include "model/kinds/Kind.h"
#include "tests/support/Suite.h"

using namespace sw;

namespace {

QString typeOf(const Field &field)
{
    static const QMap<FieldType, QString> names{{FieldType::Text, "text"},
                                                {FieldType::Integer, "number"},
                                                {FieldType::Bool, "bool"},
                                                {FieldType::Address, "address"},
                                                {FieldType::Cidr, "range"},
                                                {FieldType::TextMap, "map"},
                                                {FieldType::UserData, "text or map"},
                                                {FieldType::Any, "anything"}};
    QString type = names.value(field.type, field.target);
    if (field.orHost)
        type = "server or host";
    if (field.type == FieldType::Record)
        type = field.shorthand.isEmpty() ? "`{" + fieldKeys(field.fields).join(", ") + "}`" : field.shorthand;
    if (field.type == FieldType::Catalog)
        type = "name or ID";
    if (!field.choices.isEmpty())
        type = '`' + field.choices.join("`, `") + '`';
    return (field.isList() ? "list of " : "") + type + (field.required ? ", required" : "");
}

QString changeOf(const Field &field)
{
    if (field.role == FieldRole::Shorthand)
        return "shorthand";
    if (field.perHost || field.key == "ssh")
        return "none";
    if (field.onChange == OnChange::Replace)
        return "replace";
    return field.effect == Effect::None ? "update" : "update, " + effectName(field.effect);
}

QString sectionFor(const Kind &kind)
{
    QString text = QString("\n## %1\n\n%2").arg(kind.name, kind.help);
    if (kind.lossEffect != Effect::None)
        text += QString(" Effect of a replace or delete: %1.").arg(effectName(kind.lossEffect));
    text += "\n\n| Field | Type | A change | |\n| --- | --- | --- | --- |\n";
    for (const Field &field : kind.fields) {
        if (!field.internal)
            text += QString("| `%1` | %2 | %3 | %4 |\n")
                        .arg(field.key, typeOf(field), changeOf(field), field.help);
    }
    for (const Attribute &attribute : kind.attributes)
        text += QString("| `%1` | attribute | | %2 |\n").arg(attribute.key, attribute.help);
    return text;
}

} // namespace

/// Run with STACKWRIGHT_WRITE_DOCS=1 to bring the page up to date.
class KindReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void pageMatchesTheTables()
    {
        QString page =
            "<!-- Written by KindReferenceTest from model/kinds. -->\n# Kinds\n\n"
            "Expressions can read a resource's `id`, its fields and its attributes. Every resource also takes the\n"
            "[lifecycle options](stack-file.md#resources).\n";
        for (const Kind &kind : resourceKinds())
            page += sectionFor(kind);
        const QString path = TESTS_DIRECTORY "/../docs/kinds.md";
        if (qEnvironmentVariableIsSet("STACKWRIGHT_WRITE_DOCS"))
            test::writeFile(path, page.toUtf8());
        QCOMPARE(QString(test::readFile(path)).split('\n'), page.split('\n'));
    }
};

STACKWRIGHT_SUITE(KindReferenceTest)
#include "KindReferenceTest.moc"
