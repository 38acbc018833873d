#include "model/Translation.h"
#include "services/installers/Installation.h"

namespace sw {
namespace {

Diagnostic unbuilt(const Installation *installation)
{
    return Diagnostic::error("later-kind", Tr::tr("This build cannot install %1.").arg(installation->address),
                             Tr::tr("Use a later one."));
}

} // namespace

Task<Result<Value::Map>> installDocker(Installation *installation)
{
    co_return unbuilt(installation);
}
Task<Status> removeDocker(Installation *installation)
{
    co_return unbuilt(installation);
}
Task<Result<Value::Map>> installKubernetes(Installation *installation)
{
    co_return unbuilt(installation);
}
Task<Status> removeKubernetes(Installation *installation)
{
    co_return unbuilt(installation);
}

} // namespace sw
