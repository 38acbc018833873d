#include "model/Translation.h"
#include "model/kinds/Tables.h"
#include "model/kinds/Wire.h"
#include "model/values/ValueText.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace sw::tables {
namespace {

constexpr int novaWithSinglePolicy = 64;

void normalizeKeypair(Value::Map &settings, const Complain &complain)
{
    static const QRegularExpression publicKey(
        R"(\A(ssh|ecdsa|sk)-\S+[ \t]+[A-Za-z0-9+/]+=*([ \t][^\n]*)?\z)");
    static const QRegularExpression novaName(R"(\A[A-Za-z0-9 _-]+\z)");
    if (const Value name = settings.value("name");
        name.isString() && !novaName.match(name.asString()).hasMatch()) {
        complain("name",
                 Diagnostic::error("invalid-value",
                                   Tr::tr("%1 cannot be a key pair's name.").arg(displayText(name)),
                                   Tr::tr("Use only letters from A to Z, digits, spaces, \"_\" and \"-\".")));
    }
    const Value given = settings.value("public_key");
    if (!given.isString())
        return;
    const QString key = given.asString().trimmed();
    settings["public_key"] = Value(key).withMarks(given.marks());
    // The text is never shown: it may be the wrong half of the key.
    if (key.contains("PRIVATE KEY")) {
        complain("public_key",
                 Diagnostic::error("private-key-given",
                                   Tr::tr("This is a private key, which must stay on this machine."),
                                   Tr::tr("Give the public half, from the file that ends in .pub.")));
    } else if (!publicKey.match(key).hasMatch()) {
        complain(
            "public_key",
            Diagnostic::error(
                "invalid-value", Tr::tr("This is not an OpenSSH public key."),
                Tr::tr(
                    "Give the key's one line, which starts like \"ssh-ed25519 AAAA\", or read it with ${file(\"~/.ssh/id_ed25519.pub\")}.")));
    }
}

Kind keypairKind()
{
    return {
        .name = "keypair",
        .help = QT_TRANSLATE_NOOP(
            "Kinds", "A public key for new servers. It belongs to the user, not to the project."),
        .service = Service::Compute,
        .path = {"os-keypairs"},
        .envelope = "keypair",
        .collection = "keypairs",
        .identity = Identity::Natural,
        .immutable = true,
        .namedId = true,
        .facts = {"name"},
        .fields =
            {
                {.key = "public_key",
                 .onChange = OnChange::Replace,
                 .cloudDefault = true,
                 .help = QT_TRANSLATE_NOOP(
                     "Kinds",
                     "In OpenSSH's format. Without it a key is generated and used for SSH. Running servers keep the key that they were built with.")},
                nameField(OnChange::Replace),
            },
        .attributes = {{.key = "fingerprint",
                        .help = QT_TRANSLATE_NOOP("Kinds", "As the cloud computes it.")},
                       {.key = "private_key",
                        .wire = noWire,
                        .sensitive = true,
                        .help = QT_TRANSLATE_NOOP("Kinds", "Of a generated key, in OpenSSH's format.")}},
        .hooks = {.normalize = normalizeKeypair,
                  .claims = [](const Value::Map &fields) { return claimOn(fields, {"name"}); }},
    };
}

void encodeServerGroup(const Value::Map &, int microversion, QJsonObject &body)
{
    if (microversion < novaWithSinglePolicy)
        body["policies"] = QJsonArray() << body.take("policy");
}

void decodeServerGroup(const QJsonObject &json, RemoteObject &object)
{
    if (!json.contains("policy"))
        object.attributes["policy"] = fromJson(json["policies"][0]);
    object.mayHoldData = !json["members"].toArray().isEmpty();
}

Kind serverGroupKind()
{
    return {
        .name = "server_group",
        .help = QT_TRANSLATE_NOOP("Kinds", "Keeps its servers together or apart."),
        .service = Service::Compute,
        .path = {"os-server-groups"},
        .envelope = "server_group",
        .collection = "server_groups",
        .identity = Identity::Name,
        .immutable = true,
        .facts = {"policy"},
        .fields =
            {
                {.key = "policy",
                 .required = true,
                 .onChange = OnChange::Replace,
                 .choices = {"affinity", "anti-affinity", "soft-affinity", "soft-anti-affinity"},
                 .help = QT_TRANSLATE_NOOP("Kinds", "The soft ones give way when they cannot be met.")},
                nameField(OnChange::Replace),
                {.key = "rules",
                 .type = FieldType::Record,
                 .onChange = OnChange::Replace,
                 .cleared = Value(),
                 .fields = {{.key = "max_server_per_host",
                             .type = FieldType::Integer,
                             .required = true,
                             .minimum = 1}},
                 .help = QT_TRANSLATE_NOOP("Kinds", "Only with anti-affinity.")},
            },
        .hooks = {.claims = [](const Value::Map &fields) { return claimOn(fields, {"name"}); },
                  .encode = encodeServerGroup,
                  .decode = decodeServerGroup},
    };
}

} // namespace

std::vector<Kind> computeKinds()
{
    return {keypairKind(), serverGroupKind()};
}

} // namespace sw::tables
