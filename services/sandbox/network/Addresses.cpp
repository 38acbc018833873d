#include "services/sandbox/network/Addresses.h"

#include "services/sandbox/network/Resource.h"

#include <QtEndian>

#include <algorithm>

namespace sw::simulation {
namespace {

QString leaseKey(const QString &subnet, const QString &address)
{
    return subnet + ' ' + address;
}

/// The addresses that one holder is being given.
struct Leases {
    Cloud *cloud;
    QStringList former;
    QStringList granted;

    bool isFree(const QString &key) const
    {
        const auto isHeldBy = [&](Kind kind) { return cloud->count(kind, "_leases", key) > 0; };
        return !granted.contains(key)
               && (former.contains(key)
                   || !(isHeldBy(Kind::Port) || isHeldBy(Kind::Router) || isHeldBy(Kind::FloatingIp)));
    }
};

/// Of a vast IPv6 pool, only the start is used.
int usableSize(const IpAddress &start, const IpAddress &end)
{
    constexpr int largest = 1 << 16;
    const auto tail = [](const IpAddress &address) {
        return qFromBigEndian<quint32>(address.bytes.data() + address.bitCount() / 8 - 4);
    };
    const IpAddress limit = offsetAddress(start, largest);
    return start < limit && limit <= end ? largest : int(tail(end) - tail(start)) + 1;
}

/// Neutron picks at random. Starting mid-pool is repeatable, and as unlikely to take a low address that
/// someone is about to ask for.
std::optional<QString> freeAddress(const Leases &leases, const QJsonObject &subnet)
{
    const QString id = idOf(subnet);
    for (const QString &key : leases.former) {
        if (key.startsWith(id) && leases.isFree(key))
            return key.section(' ', 1);
    }
    const int taken = int(leases.cloud->count(Kind::Port, "_subnets", id));
    for (const QJsonObject &pool : objects(subnet["allocation_pools"])) {
        const IpAddress start = addressIn(pool["start"], "allocation_pools");
        const int size = usableSize(start, addressIn(pool["end"], "allocation_pools"));
        for (int i = 0; i < size; ++i) {
            const QString address = offsetAddress(start, (size / 2 + taken + i) % size).toString();
            if (leases.isFree(leaseKey(id, address)))
                return address;
        }
    }
    return std::nullopt;
}

QList<QJsonObject> subnetsFor(Cloud &cloud, const QString &network, const QJsonObject &wish)
{
    if (wish.contains("subnet_id")) {
        const QJsonObject subnet = cloud.require(Kind::Subnet, text(wish, u"subnet_id"));
        if (subnet["network_id"] != network) {
            refuseInput(
                QString("Failed to create port on network %1, because fixed_ips included invalid subnet %2")
                    .arg(network, idOf(subnet)));
        }
        return {subnet};
    }
    QList<QJsonObject> candidates = cloud.where(Kind::Subnet, "network_id", network);
    if (wish.contains("_version"))
        candidates.removeIf([&](const QJsonObject &subnet) {
            return subnet["ip_version"] != wish["_version"] || isAutoconfigured(subnet);
        });
    else if (!wish.contains("ip_address"))
        refuseInput("IP allocation requires subnet_id or ip_address");
    return candidates;
}

/// The subnet and the address.
std::pair<QString, QString> grant(const Leases &leases, const QString &network, const QJsonObject &wish)
{
    const QList<QJsonObject> candidates = subnetsFor(*leases.cloud, network, wish);
    if (!wish.contains("ip_address")) {
        for (const QJsonObject &subnet : candidates) {
            if (const auto address = freeAddress(leases, subnet))
                return {idOf(subnet), *address};
        }
        refuse(409, QString("No more IP addresses available on network %1.").arg(network),
               "IpAddressGenerationFailure");
    }

    const IpAddress wanted = addressIn(wish["ip_address"], "fixed_ips");
    const QString address = wanted.toString();
    const auto subnet = std::ranges::find_if(
        candidates, [&](const QJsonObject &one) { return isHostAddress(rangeOf(one), wanted); });
    if (subnet == candidates.end()) {
        refuse(400,
               QString("IP address %1 is not a valid IP for any of the subnets on the specified network.")
                   .arg(address),
               wish.contains("subnet_id") ? "InvalidIpForSubnet" : "InvalidIpForNetwork");
    }
    if (!leases.isFree(leaseKey(idOf(*subnet), address))) {
        refuse(409, QString("IP address %1 already allocated in subnet %2").arg(address, idOf(*subnet)),
               "IpAddressAlreadyAllocated");
    }
    return {idOf(*subnet), address};
}

} // namespace

IpAddress addressIn(const QJsonValue &value, const QString &attribute)
{
    const auto address = IpAddress::parse(value.toString());
    if (!address)
        refuseAttribute(attribute, QString("'%1' is not a valid IP address").arg(value.toString()));
    return *address;
}

Cidr rangeIn(const QJsonValue &value, const QString &attribute)
{
    if (const auto single = IpAddress::parse(value.toString()))
        return {*single, single->bitCount()};
    const auto range = Cidr::parse(value.toString());
    if (!range)
        refuseAttribute(attribute, QString("'%1' is not a valid IP subnet").arg(value.toString()));
    return *range;
}

Cidr rangeOf(const QJsonObject &subnet)
{
    return rangeIn(subnet["cidr"], "cidr").network();
}

IpAddress offsetAddress(IpAddress address, int offset)
{
    for (int i = address.bitCount() / 8 - 1; i >= 0; --i) {
        offset += address.bytes[i];
        address.bytes[i] = quint8(offset);
        offset >>= 8;
    }
    return address;
}

bool isHostAddress(const Cidr &range, const IpAddress &address)
{
    const bool hasReservedEnds = address.version == 4 && range.prefix < 31;
    return range.contains(address)
           && !(hasReservedEnds && (address == range.host(0) || address == range.host(-1)));
}

QJsonArray assignAddresses(Cloud &cloud, QJsonObject &holder, const QString &network,
                           const QJsonArray &wishes)
{
    Leases leases{&cloud, texts(holder.value("_leases"))};
    QJsonArray fixedIps;
    QList<QJsonObject> automatic = cloud.where(Kind::Subnet, "network_id", network);
    // A router's port has only what it asks for.
    automatic.removeIf([&](const QJsonObject &subnet) {
        return !isAutoconfigured(subnet) || !holder.contains("mac_address")
               || holder.value("device_owner").toString().startsWith("network:");
    });
    for (const QJsonObject &wish : objects(wishes)) {
        if (column(automatic, u"id").contains(wish["subnet_id"]))
            continue;
        const auto [subnet, address] = grant(leases, network, wish);
        leases.granted.append(leaseKey(subnet, address));
        fixedIps.append(QJsonObject{{"subnet_id", subnet}, {"ip_address", address}});
    }
    for (const QJsonObject &subnet : std::as_const(automatic))
        fixedIps.append(autoconfiguredAddress(subnet, holder));
    holdAddresses(holder, fixedIps);
    return fixedIps;
}

bool isAutoconfigured(const QJsonObject &subnet)
{
    static const QStringList modes{"slaac", "dhcpv6-stateless"};
    return modes.contains(text(subnet, u"ipv6_address_mode"))
           || modes.contains(text(subnet, u"ipv6_ra_mode"));
}

QJsonObject autoconfiguredAddress(const QJsonObject &subnet, const QJsonObject &port)
{
    // EUI-64: the MAC address with ff:fe in its middle, and one bit flipped.
    QByteArray host = QByteArray::fromHex(text(port, u"mac_address").toLatin1()).insert(3, "\xff\xfe");
    host[0] = char(host[0] ^ 2);
    IpAddress address = rangeOf(subnet).address;
    std::copy_n(host.cbegin(), std::min<qsizetype>(host.size(), 8), address.bytes.begin() + 8);
    return {{"subnet_id", idOf(subnet)}, {"ip_address", address.toString()}};
}

void holdAddresses(QJsonObject &holder, const QJsonArray &fixedIps)
{
    QJsonArray leases;
    for (const QJsonObject &fixed : objects(fixedIps))
        leases.append(leaseKey(text(fixed, u"subnet_id"), text(fixed, u"ip_address")));
    holder["_leases"] = leases;
    holder["_subnets"] = column(objects(fixedIps), u"subnet_id");
}

QJsonArray usualWishes(Cloud &cloud, const QString &network)
{
    QList<QJsonObject> pooled = cloud.where(Kind::Subnet, "network_id", network);
    pooled.removeIf(isAutoconfigured);
    const QJsonArray versions = column(pooled, u"ip_version");
    QJsonArray wishes;
    for (const int version : {4, 6}) {
        if (versions.contains(version))
            wishes.append(QJsonObject{{"_version", version}});
    }
    return wishes;
}

QList<QJsonObject> portsOnSubnet(Cloud &cloud, const QString &subnet)
{
    return cloud.where(Kind::Port, "_subnets", subnet);
}

} // namespace sw::simulation
