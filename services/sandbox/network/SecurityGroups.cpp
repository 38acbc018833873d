#include "services/sandbox/network/Resource.h"

namespace sw::simulation {
namespace {

void checkGroupIsUnused(Cloud &cloud, const QJsonObject &group)
{
    if (cloud.count(Kind::Port, "security_groups", idOf(group)) > 0)
        refuse(409, QString("Security Group %1 in use.").arg(idOf(group)), "SecurityGroupInUse");
}

void addEgressRules(Cloud &cloud, const QJsonObject &group)
{
    // A rule needs its group to exist.
    cloud.put(Kind::SecurityGroup, group);
    for (const char *ethertype : {"IPv4", "IPv6"}) {
        const QJsonObject rule = securityGroupRules().create(
            cloud, {{"security_group_id", idOf(group)}, {"direction", "egress"}, {"ethertype", ethertype}});
        cloud.patch(Kind::Rule, idOf(rule), {{"description", QJsonValue()}});
    }
}

void prepareGroup(Cloud &cloud, QJsonObject &group, const QJsonObject &given, const QJsonObject &old)
{
    if (text(given, u"name").toLower() == "default")
        refuse(409, "Default security group already exists.", "SecurityGroupDefaultAlreadyExists");
    if (old["name"] == "default" && given.contains("name"))
        refuse(409, "Updating default security group not allowed.", "SecurityGroupCannotUpdateDefault");
    if (old.isEmpty())
        addEgressRules(cloud, group);
    else if (group.value("stateful") != old["stateful"])
        checkGroupIsUnused(cloud, group);
}

void releaseGroup(Cloud &cloud, const QJsonObject &group)
{
    checkGroupIsUnused(cloud, group);
    if (group["name"] == "default")
        refuse(409, "Insufficient rights for removing default security group.",
               "SecurityGroupCannotRemoveDefault");
    for (const char *field : {"security_group_id", "remote_group_id"}) {
        for (const QJsonObject &rule : cloud.where(Kind::Rule, field, idOf(group)))
            cloud.remove(Kind::Rule, idOf(rule));
    }
}

QJsonObject rulesOfGroup(Cloud &cloud, const QJsonObject &group)
{
    QJsonArray rules;
    for (const QJsonObject &rule : cloud.where(Kind::Rule, "security_group_id", idOf(group)))
        rules.append(published(rule));
    return {{"security_group_rules", rules}};
}

} // namespace

const Resource &securityGroups()
{
    static const Resource resource{
        .kind = Kind::SecurityGroup,
        .singular = "security_group",
        .settable = {{"name", ""}, {"stateful", true}},
        .computed = {{"shared", false}},
        .prepare = prepareGroup,
        .release = releaseGroup,
        .related = rulesOfGroup,
    };
    return resource;
}

} // namespace sw::simulation
