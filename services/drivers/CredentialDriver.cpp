#include "services/drivers/CredentialDriver.h"

#include "model/Translation.h"

namespace sw {

Task<Objects> CredentialDriver::list(const Errand *errand) const
{
    Objects listed = co_await listObjects(errand, &kind(), {});
    // A cloud that forbids them has none of ours.
    if (!listed && listed.diagnostics().first().code == "forbidden")
        co_return QList<RemoteObject>();
    // They are the user's, who may have a stack of this name in another project.
    if (listed)
        listed->removeIf(
            [&](const RemoteObject &object) { return object.json["project_id"] != errand->project; });
    co_return listed;
}

Task<Objects> CredentialDriver::findMade(const Errand *errand, Record wanted, Mark mark) const
{
    Objects made = co_await listObjects(errand, &kind(), {{"name", idIn(wanted, "name")}});
    if (made) {
        made->removeIf([&](const RemoteObject &object) {
            return !object.mark || object.mark->token != mark.token || object.mark->lineage != mark.lineage;
        });
    }
    co_return made;
}

Task<ApiReply> CredentialDriver::post(const Errand *errand, QJsonObject object, Record wanted) const
{
    object["secret"] = wanted.memo.value("secret").asString();
    ApiReply reply = co_await RestDriver::post(errand, object, wanted);
    if (reply.status == 403) {
        reply.problem.hint =
            Tr::tr("Log in with a password: a restricted application credential may not make another.");
    } else if (reply.status == 409) {
        reply.problem.hint = Tr::tr(
            "Your credentials need different names, even in different projects. Give this one another \"name\".");
    }
    co_return reply;
}

} // namespace sw
