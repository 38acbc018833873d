#pragma once

#include "model/values/Cidr.h"
#include "services/sandbox/core/Cloud.h"

namespace sw::simulation {

/// These two refuse what is not an address or a range, naming the attribute.
IpAddress addressIn(const QJsonValue &value, const QString &attribute);
Cidr rangeIn(const QJsonValue &value, const QString &attribute);
Cidr rangeOf(const QJsonObject &subnet);
IpAddress offsetAddress(IpAddress address, int offset);
/// Whether a machine could have this address: it is neither the range's own nor its broadcast address.
bool isHostAddress(const Cidr &range, const IpAddress &address);

/// Gives a port, a router or a floating IP its addresses on a network, in place of those it had, and returns
/// them as "fixed_ips". Each wish names a subnet, an address or both.
QJsonArray assignAddresses(Cloud &cloud, QJsonObject &holder, const QString &network,
                           const QJsonArray &wishes);
/// A wish for each IP version that the network has a subnet of.
QJsonArray usualWishes(Cloud &cloud, const QString &network);
/// Whether every port on the subnet's network has an address in it, made from its MAC address.
bool isAutoconfigured(const QJsonObject &subnet);
QJsonObject autoconfiguredAddress(const QJsonObject &subnet, const QJsonObject &port);
QList<QJsonObject> portsOnSubnet(Cloud &cloud, const QString &subnet);
/// Notes these addresses as taken by the holder.
void holdAddresses(QJsonObject &holder, const QJsonArray &fixedIps);

} // namespace sw::simulation
