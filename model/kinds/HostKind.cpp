#include "model/Translation.h"
#include "model/kinds/Tables.h"
#include "model/values/ValueText.h"

#include <QRegularExpression>

namespace sw::tables {
namespace {

void checkLogin(const Value::Map &ssh, const Complain &complain)
{
    static const QRegularExpression userName(R"(\A[^\s\x00-\x1f"'-][^\s\x00-\x1f"']*\z)");
    static const QRegularExpression keyLines(
        R"(\A(\s*(ssh|ecdsa)-\S+[ \t]+[A-Za-z0-9+/]{16,}=*([ \t][^\n]*)?(\r?\n|\z))+\s*\z)");
    const auto refuse = [&](const char *code, const QString &message, const QString &hint) {
        complain("ssh", Diagnostic::error(code, message, hint));
    };
    if (const Value user = ssh.value("user"); user.isString() && !userName.match(user.asString()).hasMatch())
        refuse("invalid-value", Tr::tr("%1 cannot be a user's name.").arg(displayText(user)),
               Tr::tr("Write the name alone, such as debian."));
    if (ssh.value("key").asString().contains("PRIVATE KEY"))
        refuse("private-key-given", Tr::tr("\"key\" takes the path of a key file, not the key itself."),
               Tr::tr("Write one such as ~/.ssh/id_ed25519. A generated key pair is used without \"key\"."));
    if (const Value key = ssh.value("host_key"); key.isString() && !keyLines.match(key.asString()).hasMatch())
        refuse(
            "invalid-value", Tr::tr("\"host_key\" is not an OpenSSH public key."),
            Tr::tr(
                "Give the line in the host's /etc/ssh/ssh_host_ed25519_key.pub, which starts like \"ssh-ed25519 AAAA\"."));
}

void normalizeHost(Value::Map &settings, const Complain &complain)
{
    static const QRegularExpression name(
        R"(\A([\w][\w.-]*|[0-9A-Fa-f.]*:[0-9A-Fa-f.]*:[0-9A-Fa-f:.]*(%[\w.-]+)?)\z)");
    normalizeSsh(settings, complain);
    if (const Value address = settings.value("address");
        address.isString() && !name.match(address.asString()).hasMatch()) {
        complain("address",
                 Diagnostic::error("invalid-value",
                                   Tr::tr("%1 is not a host's name or address.").arg(displayText(address)),
                                   Tr::tr("Write it alone. The user and the port go under \"ssh\".")));
    }
}

/// One that only the apply can tell may well be the same, and then nothing must be taken down or run again.
Impact judgeAddress(const Value &, const Value &after, const Value &)
{
    return {after.isKnown() ? OnChange::Replace : OnChange::Update};
}

} // namespace

Field machineField(const QString &key, Plurality plurality, bool required, const char *help)
{
    return {.key = key,
            .type = FieldType::Reference,
            .plurality = plurality,
            .target = "server",
            .orHost = true,
            .required = required,
            .help = help};
}

Field sshField()
{
    return {
        .key = "ssh",
        .type = FieldType::Record,
        .role = FieldRole::Local,
        .fields =
            {
                {.key = "user", .help = QT_TRANSLATE_NOOP("Kinds", "Who logs in, such as debian or ubuntu.")},
                {.key = "port",
                 .type = FieldType::Integer,
                 .minimum = 1,
                 .maximum = 65535,
                 .help = QT_TRANSLATE_NOOP("Kinds", "By default 22.")},
                {.key = "key",
                 .localPath = true,
                 .help = QT_TRANSLATE_NOOP(
                     "Kinds",
                     "A private key's path. By default the generated key, the agent, then the usual files.")},
                {.key = "password",
                 .help = QT_TRANSLATE_NOOP("Kinds", "For the login, and for sudo if it asks.")},
                {.key = "host_key",
                 .help = QT_TRANSLATE_NOOP("Kinds", "The public key that it must show; one a line.")},
                machineField("via", Plurality::One, false,
                             QT_TRANSLATE_NOOP("Kinds", "The bastion through which it is reached.")),
            },
        .help = QT_TRANSLATE_NOOP("Kinds", "How to log in. A change touches nothing by itself.")};
}

void normalizeSsh(Value::Map &settings, const Complain &complain)
{
    const Value given = settings.value("ssh");
    if (!given.isMap())
        return;
    Value::Map ssh = given.asMap();
    checkLogin(ssh, complain);
    if (ssh.contains("password"))
        ssh["password"] = ssh["password"].asSensitive();
    // By address and with no edge, since a server can be built before its bastion is.
    if (const QString bastion = ssh.value("via").resourceAddress(); !bastion.isEmpty())
        ssh["via"] = Value::resource(bastion, {{"id", bastion}}).withoutSources();
    settings["ssh"] = Value(ssh).withMarks(given.marks());
}

Kind hostKind()
{
    return {
        .name = "host",
        .help = QT_TRANSLATE_NOOP("Kinds", "A machine that exists already, in any cloud or none."),
        .offCloud = true,
        .facts = {"address"},
        .fields =
            {
                {.key = "address",
                 .required = true,
                 .onChange = OnChange::Replace,
                 .judge = judgeAddress,
                 .help = QT_TRANSLATE_NOOP(
                     "Kinds",
                     "An address, a name, or a Host of ~/.ssh/config. Another one means another machine.")},
                sshField(),
            },
        .attributes = {{.key = "ip", .help = QT_TRANSLATE_NOOP("Kinds", "Its address, as written.")}},
        .hooks = {.normalize = normalizeHost,
                  .assemble =
                      [](Value::Map &settings, const Value::List &) {
                          return Value::Map{{"ip", settings.value("address")}};
                      }},
    };
}

} // namespace sw::tables
