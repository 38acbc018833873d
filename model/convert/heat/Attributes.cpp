#include "model/Limits.h"
#include "model/Translation.h"
#include "model/convert/heat/Translator.h"

#include <QRegularExpression>

namespace sw::convert::heat {
namespace {

using Path = QList<Term>;

[[noreturn]] void noSuchAttribute(const Declared &resource, const Path &path)
{
    QStringList steps;
    for (const Term &step : path)
        steps += step.isScalar() ? step.node.text : QStringLiteral("*");
    throw Unsupported{
        Tr::tr("The attribute %1 of \"%2\" has no counterpart.").arg(steps.join('.'), resource.name)};
}

Term followed(Term term, const Path &path)
{
    for (const Term &step : path)
        term = picked(term, step);
    return term;
}

/// `networks` and `addresses`, which Heat has by network and then by position.
Term serverAddresses(const Declared &server, const QString &code, const Path &path)
{
    const bool isDetailed = path[0].is("addresses");
    const QString item = isDetailed ? "{addr = nic.ipv4, port = nic.port, version = 4}" : "nic.ipv4";
    if (path.size() == 1) {
        return Term::computed(QStringLiteral("{for nic in %1.networks : nic.name => %2...}").arg(code, item),
                              Term::Type::Map);
    }
    const YamlPtr networks = child(server.properties, "networks");
    const bool hasOne = !networks || networks->items.size() == 1;
    const QString nics =
        hasOne ? code + ".networks"
               : QStringLiteral("[for nic in %1.networks : nic if contains([nic.name, nic.id], %2)]")
                     .arg(code, path[1].code());
    if (path.size() == 2)
        return Term::computed(QStringLiteral("[for nic in %1 : %2]").arg(nics, item), Term::Type::List);
    static const QMap<QString, QString> details{
        {"addr", "ipv4"}, {"port", "port"}, {"OS-EXT-IPS-MAC:mac_addr", "mac"}};
    const QString detail = isDetailed ? details.value(path.value(3).node.text) : "ipv4";
    // Later positions hold floating and IPv6 addresses, in an order that only Nova knows.
    if (!path[2].is("0") || detail.isEmpty())
        noSuchAttribute(server, path);
    return Term::computed(hasOne && detail == u"ipv4" ? code + ".ip" : nics + "[0]." + detail,
                          Term::Type::Text);
}

Term objectAttribute(const Declared &resource, const QString &code, const Path &path)
{
    const QString &kind = resource.heatType->kind;
    const QString name = path[0].node.text;
    if (name == u"show" && path.size() > 1)
        return objectAttribute(resource, code, path.mid(1));
    if (kind == u"server" && (name == u"networks" || name == u"addresses"))
        return serverAddresses(resource, code, path);
    if (kind == u"port" && name == u"fixed_ips") {
        if (path.size() > 2 && (!path[1].is("0") || !path[2].is("ip_address")))
            noSuchAttribute(resource, path);
        Term address = Term::map();
        address.set("ip_address", Term::computed(code + ".ip", Term::Type::Text));
        return followed(Term::list({address}), path.mid(1));
    }
    if (kind == u"router" && path.size() == 4 && path[1].is("external_fixed_ips") && path[3].is("ip_address"))
        return Term::computed(code + ".external_ip", Term::Type::Text);
    const QString ours = resource.heatType->ourAttribute(name);
    if (ours.isEmpty() || !path[0].isScalar())
        noSuchAttribute(resource, path);
    return followed(Term::computed(code + '.' + ours), path.mid(1));
}

Term deploymentAttribute(const Declared &deployment, const Path &path)
{
    // A script that fails stops the apply.
    if (path[0].is("deploy_status_code"))
        return Term::of(Node::plain("0"));
    if (!path[0].isScalar() || deployment.type.contains("Group") || deployment.type.endsWith('s'))
        noSuchAttribute(deployment, path);
    return Term::computed("values(" + deployment.key + ".results)[0]" + accessCode(path[0].node.text),
                          Term::Type::Text);
}

Term memberId(const Declared &resource, const QString &code)
{
    if (resource.module) {
        if (!resource.module->outputs.contains("OS::stack_id")) {
            throw Unsupported{
                Tr::tr("A module has no ID, and the template of \"%1\" has no output OS::stack_id.")
                    .arg(resource.name)};
        }
        return Term::computed(code + '.' + resource.module->outputs["OS::stack_id"], Term::Type::Text);
    }
    if (resource.heatType->kind == u"random")
        return Term::computed(code + ".value", Term::Type::Text);
    Term id = Term::computed(code + ".id", Term::Type::Text);
    id.resource = code;
    return id;
}

Term memberAttribute(const Declared &resource, const QString &code, Path path)
{
    if (path.isEmpty())
        noSuchAttribute(resource, path);
    if (!resource.module)
        return objectAttribute(resource, code, path);
    if (path[0].is("outputs") && !resource.module->outputs.contains("outputs")) {
        path.removeFirst();
        if (path.isEmpty())
            return Term::computed(code, Term::Type::Map);
    }
    const QString output = resource.module->outputs.value(path[0].node.text);
    if (output.isEmpty())
        noSuchAttribute(resource, path);
    return followed(Term::computed(code + '.' + output), path.mid(1));
}

Term groupAttribute(const Declared &group, Path path)
{
    static const QRegularExpression oneMember(R"(\Aresource\.([0-9]+)(?:\.(.+))?\z)");
    static const QRegularExpression plainSteps(R"(\Amember((\.[\w-]+|\[[0-9]+\])+)\z)");
    const QString name = path[0].node.text;
    if (const auto match = oneMember.match(name); match.hasMatch()) {
        const QString code = group.key + '[' + match.captured(1) + ']';
        path.removeFirst();
        if (match.hasCaptured(2))
            path.prepend(Term::text(match.captured(2)));
        return path.isEmpty() ? memberId(group, code) : memberAttribute(group, code, path);
    }
    if (name == u"current_size")
        return Term::computed("length(" + group.key + ')', Term::Type::Number);
    const bool wantsIds = name == u"refs" || name == u"refs_map";
    const bool byIndex = name == u"refs_map" || name == u"attributes" || name == u"outputs";
    const QString each =
        (wantsIds ? memberId(group, "member")
                  : memberAttribute(group, "member", byIndex || name == u"outputs_list" ? path.mid(1) : path))
            .code();
    const auto steps = plainSteps.match(each);
    const Term all =
        byIndex
            ? Term::computed(QStringLiteral("{for index, member in %1 : index => %2}").arg(group.key, each),
                             Term::Type::Map)
            : Term::computed(steps.hasMatch()
                                 ? group.key + "[*]" + steps.captured(1)
                                 : QStringLiteral("[for member in %1 : %2]").arg(group.key, each),
                             Term::Type::List);
    return wantsIds ? followed(all, path.mid(1)) : all;
}

Term localValue(const Declared &resource)
{
    const QString code = "local." + resource.key;
    if (resource.type == u"OS::Heat::Value")
        return Term::computed(code);
    if (resource.type != u"OS::Heat::CloudConfig")
        return Term::computed(code, Term::Type::Text);
    Term text = Term::of(Node::templated("#cloud-config\n${yamlencode(" + code + ")}"));
    text.cloudConfig = code;
    return text;
}

} // namespace

const Declared &Translator::declared(const Term &name) const
{
    const auto found = m_sheet.resources.constFind(name.node.text);
    if (!name.isScalar())
        throw Unsupported{Tr::tr("The resource's name is computed.")};
    if (found == m_sheet.resources.cend())
        throw Unsupported{Tr::tr("The template has no resource \"%1\".").arg(name.node.text)};
    if (found->role == Declared::Role::LeftOut || found->role == Declared::Role::Gateway)
        throw Unsupported{Tr::tr("It uses \"%1\", which is not in the file.").arg(found->name)};
    return *found;
}

/// What is read from a resource that its condition leaves out is null.
Term Translator::guarded(const Declared &resource, Term term) const
{
    const YamlPtr condition = resource.condition();
    if (!condition || (condition->isScalar() && m_assumed.contains(condition->text)))
        return term;
    if (resource.role == Declared::Role::Local)
        return choose(Translator(*this).condition(condition), term, {});
    Term safe = Term::computed("try(" + term.code() + ", null)", term.type);
    safe.resource = term.resource;
    safe.nullable = true;
    return safe;
}

Term Translator::getResource(const YamlPtr &arguments)
{
    const Declared &resource =
        declared(arguments->isScalar() ? substituted(arguments->text, m_bindings) : value(arguments));
    if (resource.role == Declared::Role::Nothing)
        return {};
    if (resource.role == Declared::Role::WaitHandle)
        return Term::text({});
    if (resource.role == Declared::Role::Local)
        return guarded(resource, localValue(resource));
    if (resource.isGroup() || resource.role == Declared::Role::Deployment)
        throw Unsupported{Tr::tr("\"%1\" has no ID of its own here.").arg(resource.name)};
    return guarded(resource, memberId(resource, resource.key));
}

Term Translator::getAttr(const YamlPtr &arguments)
{
    const std::vector<Term> given = argumentsOf(arguments, 1, limits::yamlNesting);
    const Declared &resource = declared(given[0]);
    const Path path(given.begin() + 1, given.end());
    if (resource.role == Declared::Role::Nothing)
        return {};
    if (path.isEmpty() && (resource.module || resource.role == Declared::Role::Object) && !resource.isGroup())
        return guarded(resource, Term::computed(resource.key, Term::Type::Map));
    if (path.isEmpty())
        throw Unsupported{Tr::tr("The attributes of \"%1\" cannot be read as a whole.").arg(resource.name)};
    switch (resource.role) {
    case Declared::Role::WaitHandle:
        // A command that takes curl's arguments and does nothing, so that the script around it still works.
        return Term::text(path[0].is("curl_cli") ? "true" : "");
    case Declared::Role::Local:
        return guarded(resource, followed(localValue(resource), path.mid(1)));
    case Declared::Role::Deployment:
        return guarded(resource, deploymentAttribute(resource, path));
    default:
        return guarded(resource, resource.isGroup() ? groupAttribute(resource, path)
                                                    : memberAttribute(resource, resource.key, path));
    }
}

} // namespace sw::convert::heat
