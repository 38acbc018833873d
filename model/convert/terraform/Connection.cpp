#include "model/convert/terraform/Connection.h"

#include "model/Translation.h"

namespace sw::convert::terraform {
namespace {

Code sshSettings(const Login &login, const Code &key, const Code &bastion)
{
    return Code::record({{"user", firstGiven(login.user, Code::of("root"))},
                         {"port", login.port.is(22) || login.port.is("22") ? Code::null() : login.port},
                         {"key", key},
                         {"password", unlessBlank(login.password)},
                         {"host_key", unlessBlank(login.hostKey)},
                         {"via", bastion}});
}

/// We log in with a key's file, not its text.
Code keyFile(BlockWriter &writer, const Login &login, const QString &suffix)
{
    if (login.keyText.isNull())
        return unlessBlank(login.key);
    if (!writer.block.held.isEmpty()) {
        return writer.project.require(writer.module, "ssh_key_path",
                                      Tr::tr("The file with the private key that Terraform logged in with."));
    }
    const auto [file, reference] = writer.addCompanion(suffix + "_key", "local_file");
    Code name = Code::tight("substr(sha256(\"${stack.name} " + writer.module.file->path.section('/', -1) + ' '
                            + file->key
                            + (writer.block.repeat == Declared::Repeat::Count     ? " ${count.index}"
                               : writer.block.repeat == Declared::Repeat::ForEach ? " ${each.key}"
                                                                                  : "")
                            + "\"), 0, 16)");
    writer.set(*file, "path",
               Code::joined({Code::tight("path.root"), Code::of("/.stackwright/keys/"), name}));
    writer.set(*file, "content", login.keyText);
    writer.set(*file, "mode", Code::of("0600"));
    writer.warn("key-in-file", Tr::tr("%1 logs in with a key's text, which an apply now writes to a file."),
                Tr::tr("If you have the key as a file, name that in \"ssh\"."));
    return Code::tight(reference.text + ".path");
}

bool giveLogin(BlockWriter &writer, const Code &server, const Code &settings)
{
    Declared &block = *server.owner;
    Node *resource = writer.module.file->resources.find(block.key);
    if (!resource || (settings.variesByMember() && &block != &writer.block)
        || (!block.login.isEmpty() && block.login != settings.text))
        return false;
    block.login = settings.text;
    resource->set("ssh", settings.node()).origin = writer.project.place;
    return true;
}

} // namespace

void Login::takeKey(Arguments &given, const QString &name)
{
    keyText = given.takeWith(name, [&](const syntax::Node &value) {
        const auto *call = unwrapped(value).as<syntax::Call>();
        if (!call || call->function->name != u"file" || call->arguments.size() != 1)
            return given.translator().translate(value);
        key = given.translator().path(*call->arguments.first(), false);
        return Code::null();
    });
}

Code machineFor(BlockWriter &writer, const Login &login, const Code &bastion, const QString &suffix)
{
    const auto server = serverBehind(login.address);
    const bool fits = server && server->owner != bastion.owner;
    // A server is entered with its generated key unasked.
    const bool isGenerated =
        login.keyText.attribute.startsWith(u"private_key") && writer.block.held.isEmpty();
    if (fits && isGenerated && giveLogin(writer, *server, sshSettings(login, Code::null(), bastion)))
        return *server;
    const Code settings = sshSettings(login, keyFile(writer, login, suffix), bastion);
    if (fits && !isGenerated && giveLogin(writer, *server, settings))
        return *server;
    const auto [host, reference] = writer.addCompanion(suffix, "host");
    writer.set(*host, "address", login.address);
    writer.set(*host, "ssh", settings);
    writer.set(*host, "adopt", writer.takenOver());
    return reference;
}

Code machineFor(BlockWriter &writer, Arguments &connection)
{
    if (wordOf(connection.takeSyntax("type")) == u"winrm")
        throw Untranslatable{Tr::tr("Steps run over SSH, not WinRM.")};
    Login login{connection.take("host"), connection.take("user"), connection.take("port")};
    login.takeKey(connection, "private_key");
    login.password = connection.take("password");
    login.hostKey = connection.take("host_key");
    if (connection.has("key_file"))
        login.key = connection.takePath("key_file", false);
    // Before 0.12, a server's own provisioners needed no host.
    if (login.address.isNull() && writer.block.isA("server"))
        login.address = writer.translator().attributeOf(writer.self(), "access_ip_v4");
    if (login.address.isNull())
        throw Untranslatable{Tr::tr("Its connection has no host.")};

    Login gate = login;
    gate.address = connection.take("bastion_host");
    gate.user = firstGiven(connection.take("bastion_user"), login.user);
    gate.port = firstGiven(connection.take("bastion_port"), login.port);
    gate.password = firstGiven(connection.take("bastion_password"), login.password);
    gate.hostKey = connection.take("bastion_host_key");
    if (connection.has("bastion_private_key"))
        gate.takeKey(connection, "bastion_private_key");
    // We use the agent if there is one, wait by conditions, and leave no script behind.
    connection.skip({"agent", "timeout", "script_path"});
    connection.finish();
    const bool isDirect = gate.address.isNull() || gate.address.is("");
    return machineFor(writer, login,
                      isDirect ? Code::null() : machineFor(writer, gate, Code::null(), "bastion"));
}

Code thisMachine(BlockWriter &writer)
{
    Module &module = writer.module;
    if (module.thisMachine.isEmpty()) {
        module.thisMachine = module.addKey("this_machine");
        Node host = Node::map({{"kind", Node::literal("host")}, {"address", Node::literal("localhost")}});
        host.comment = Tr::tr("For steps that run here. Nothing logs in to it.");
        module.file->resources.set(module.thisMachine, host);
    }
    if (!writer.block.held.isEmpty())
        module.file->resources[module.thisMachine].set("adopt", Node::literal("localhost"));
    return Code::reference(module.thisMachine);
}

} // namespace sw::convert::terraform
