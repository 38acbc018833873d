#include "model/Translation.h"
#include "model/kinds/Tables.h"
#include "model/values/Cidr.h"
#include "model/values/ValueText.h"

namespace sw::tables {
namespace {

void normalizeRoute(Value::Map &settings, const Complain &complain)
{
    const Value given = settings.value("destination");
    const auto range = Cidr::parse(given.asString());
    if (!range)
        return;
    settings["destination"] = Value(range->network().toString()).withMarks(given.marks());
    if (const auto hop = IpAddress::parse(settings.value("nexthop").asString());
        hop && hop->version != range->address.version) {
        complain("nexthop", Diagnostic::error("conflicting-fields",
                                              Tr::tr("The next hop is IPv%1, but the destination is IPv%2.")
                                                  .arg(hop->version)
                                                  .arg(range->address.version),
                                              Tr::tr("Give both in the same version.")));
    }
}

QString routeContent(const Value::Map &settings)
{
    return symbolic(settings.value("destination")) + " via " + symbolic(settings.value("nexthop"));
}

} // namespace

Kind routeKind()
{
    return {
        .name = "router_route",
        .help =
            QT_TRANSLATE_NOOP("Kinds", "A static route. Those that others add to the router are left alone."),
        .identity = Identity::Natural,
        .lossEffect = Effect::Outage,
        .immutable = true,
        .stateless = true,
        .parentField = "router",
        .facts = {"destination", "nexthop"},
        .fields =
            {
                fixedReference("router", "router", true, QT_TRANSLATE_NOOP("Kinds", "The router.")),
                {.key = "destination",
                 .type = FieldType::Cidr,
                 .required = true,
                 .onChange = OnChange::Replace,
                 .help = QT_TRANSLATE_NOOP("Kinds", "The range that it leads to.")},
                {.key = "nexthop",
                 .type = FieldType::Address,
                 .required = true,
                 .onChange = OnChange::Replace,
                 .help = QT_TRANSLATE_NOOP("Kinds", "An address on one of the router's subnets.")},
            },
        .hooks = {.normalize = normalizeRoute,
                  .content = routeContent,
                  .claims =
                      [](const Value::Map &fields) {
                          return claimOn(fields, {"router", "destination", "nexthop"});
                      }},
    };
}

} // namespace sw::tables
