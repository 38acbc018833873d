#include "model/Translation.h"
#include "model/expressions/Invocation.h"
#include "model/values/Cidr.h"

#include <algorithm>

namespace sw::language {
namespace {

Cidr rangeArgument(const Invocation &call)
{
    const auto range = Cidr::parse(call.text(0));
    if (!range)
        failArgument(Tr::tr("The first argument is not an address range"),
                     Tr::tr("Write it like 10.0.0.0/24 or fd00::/64."));
    return *range;
}

Value callCidrhost(Invocation &call)
{
    const auto host = rangeArgument(call).host(call.integer(1));
    if (!host)
        failArgument(Tr::tr("The range has no host with this number"),
                     Tr::tr("Use a smaller number or a wider range."));
    return host->toString();
}

Value callCidrsubnet(Invocation &call)
{
    const auto subnet =
        rangeArgument(call).subnet(int(std::clamp<qint64>(call.integer(1), -1, 129)), call.integer(2));
    if (!subnet)
        failArgument(
            Tr::tr("The range has no such subnet"),
            Tr::tr("The new bits must fit in the address, and the number must fit in the new bits."));
    return subnet->toString();
}

Value callCidrnetmask(Invocation &call)
{
    const Cidr range = rangeArgument(call);
    if (range.address.version != 4)
        failArgument(Tr::tr("An IPv6 range has no netmask"), Tr::tr("Use its prefix length."));
    const IpAddress ones{.bytes = {0xFF, 0xFF, 0xFF, 0xFF}};
    return Cidr{ones, range.prefix}.network().address.toString();
}

Value callCidrcontains(Invocation &call)
{
    const Cidr range = rangeArgument(call);
    const auto single = IpAddress::parse(call.text(1));
    const auto inner = single ? Cidr{*single, single->bitCount()} : Cidr::parse(call.text(1));
    if (!inner || inner->address.version != range.address.version)
        failArgument(Tr::tr("The second argument is not an address or range of the same family"),
                     Tr::tr("Compare IPv4 with IPv4, and IPv6 with IPv6."));
    return inner->prefix >= range.prefix && range.contains(inner->address);
}

Value callCidrsubnets(Invocation &call)
{
    const Cidr range = rangeArgument(call).network();
    ListBuilder subnets(call.meter);
    std::optional<IpAddress> lastTaken;
    for (qsizetype index = 1; index < call.arguments.size(); ++index) {
        const qint64 newBits = call.integer(index);
        if (newBits < 1 || newBits > range.address.bitCount() - range.prefix)
            failArgument(Tr::tr("The new bits do not fit in the address"),
                         Tr::tr("Give at least 1, and no more than the prefix leaves."));
        Cidr subnet{range.address, range.prefix + int(newBits)};
        // The next subnet of this size starts after the one of this size that holds the last address.
        if (lastTaken)
            subnet.address =
                Cidr{*lastTaken, subnet.prefix}.network().host(-1).value_or(*lastTaken).neighbour(true);
        if (!range.contains(subnet.address) || (lastTaken && subnet.address <= *lastTaken))
            failArgument(Tr::tr("The range has no room for subnet %1").arg(index),
                         Tr::tr("Use a wider range, or put the larger subnets first."));
        lastTaken = subnet.host(-1).value_or(subnet.address);
        subnets.add(subnet.toString());
    }
    return subnets.value();
}

} // namespace

QList<Function> addressFunctions()
{
    const Parameter range{"range", Takes::Text};
    const Parameter number{"number", Takes::Integer};
    return {
        {"cidrhost",
         {range, number},
         callCidrhost,
         QT_TRANSLATE_NOOP(
             "Functions", "The address with this number in the range; negative numbers count from its end.")},
        {"cidrsubnet",
         {range, {"newbits", Takes::Integer}, number},
         callCidrsubnet,
         QT_TRANSLATE_NOOP("Functions",
                           "The subnet with this number among those whose prefix is so many bits longer.")},
        {"cidrcontains",
         {range, {"address", Takes::Text}},
         callCidrcontains,
         QT_TRANSLATE_NOOP("Functions", "Whether an address or a range lies within the range.")},
        {"cidrnetmask",
         {range},
         callCidrnetmask,
         QT_TRANSLATE_NOOP("Functions", "The netmask of an IPv4 range.")},
        {"cidrsubnets",
         {range, {"newbits", Takes::Integer, Reads::All, Count::Any}},
         callCidrsubnets,
         QT_TRANSLATE_NOOP("Functions",
                           "Consecutive subnets, each with a prefix that is so many bits longer.")},
    };
}

} // namespace sw::language
