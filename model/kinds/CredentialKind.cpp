#include "model/Translation.h"
#include "model/kinds/Tables.h"
#include "model/kinds/Wire.h"
#include "model/values/ValueText.h"

#include <QDateTime>
#include <QJsonArray>
#include <QRegularExpression>

namespace sw::tables {
namespace {

/// In one spelling, or empty. Keystone takes a time without a zone as UTC, and tells its own so.
QString expiryText(QString text)
{
    static const QRegularExpression zone(R"((Z|[+-]\d\d:?\d\d)\z)");
    if (!text.contains('T'))
        text += "T00:00:00";
    return QDateTime::fromString(text.contains(zone) ? text : text + 'Z', Qt::ISODate)
        .toUTC()
        .toString(Qt::ISODate);
}

void normalizeCredential(Value::Map &settings, const Complain &complain)
{
    const Value given = settings.value("expires_at");
    if (!given.isString())
        return;
    if (const QString time = expiryText(given.asString()); !time.isEmpty()) {
        settings["expires_at"] = Value(time).withMarks(given.marks());
        return;
    }
    complain("expires_at",
             Diagnostic::error("invalid-value", Tr::tr("%1 is not a date or time.").arg(displayText(given)),
                               Tr::tr("Write one such as 2030-01-31 or 2030-01-31T12:00:00Z.")));
}

void encodeCredential(const Value::Map &fields, int, QJsonObject &body)
{
    QJsonArray roles;
    const Value names = fields.value("roles");
    for (const Value &name : names.asList())
        roles += QJsonObject{{"name", name.asString()}};
    if (!roles.isEmpty())
        body["roles"] = roles;
}

void decodeCredential(const QJsonObject &json, RemoteObject &object)
{
    Value::List names;
    for (const QJsonValue role : json["roles"].toArray())
        names += role["name"].toString();
    object.attributes["roles"] = names;
    if (json["expires_at"].isString())
        object.attributes["expires_at"] = expiryText(json["expires_at"].toString());
}

} // namespace

Kind credentialKind()
{
    return {
        .name = "application_credential",
        .help = QT_TRANSLATE_NOOP(
            "Kinds",
            "Lets a program log in to this project as you. Keystone lets none make another unless it is unrestricted."),
        .service = Service::Identity,
        .path = {"users", ownUserSegment, "application_credentials"},
        .envelope = "application_credential",
        .collection = "application_credentials",
        .lossEffect = Effect::Outage,
        .immutable = true,
        .facts = {"name"},
        .fields =
            {
                {.key = "roles",
                 .wire = noWire,
                 .plurality = Plurality::Set,
                 .onChange = OnChange::Replace,
                 .cloudDefault = true,
                 .help = QT_TRANSLATE_NOOP("Kinds", "By default all that you have in the project.")},
                {.key = "expires_at",
                 .onChange = OnChange::Replace,
                 .cleared = Value(),
                 .help = QT_TRANSLATE_NOOP("Kinds", "Such as 2030-01-31, in UTC. By default never.")},
                nameField(OnChange::Replace),
                descriptionField(OnChange::Replace),
                {.key = "access_rules",
                 .type = FieldType::Record,
                 .plurality = Plurality::Set,
                 .onChange = OnChange::Replace,
                 .cleared = Value::List(),
                 .fields = {{.key = "service", .required = true},
                            {.key = "method",
                             .required = true,
                             .anyCase = true,
                             .choices = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"}},
                            {.key = "path", .required = true}},
                 .help = QT_TRANSLATE_NOOP("Kinds", "The only requests that it may make. By default any.")},
                {.key = "unrestricted",
                 .type = FieldType::Bool,
                 .onChange = OnChange::Replace,
                 .cleared = false,
                 .help = QT_TRANSLATE_NOOP("Kinds", "Whether it may make further credentials and trusts.")},
            },
        .attributes = {{.key = "secret",
                        .wire = noWire,
                        .sensitive = true,
                        .generated = true,
                        .help = QT_TRANSLATE_NOOP("Kinds", "Sensitive. Only the state has it, encrypted.")}},
        .hooks = {.normalize = normalizeCredential,
                  .claims = [](const Value::Map &fields) { return claimOn(fields, {"name"}); },
                  .encode = encodeCredential,
                  .decode = decodeCredential},
    };
}

} // namespace sw::tables
