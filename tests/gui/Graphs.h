#pragma once

#include "services/exchange/Reports.h"

namespace sw::test {

/// "web[0]" is a member of the group "web".
inline GraphNode graphNode(const QString &address, const QStringList &needs = {},
                           const QString &kind = "server")
{
    GraphNode node{.address = address,
                   .kind = kind,
                   .label = address,
                   .group = address.contains('[') ? address.section('[', 0, 0) : QString()};
    for (const QString &needed : needs)
        node.dependencies += GraphEdge{needed};
    return node;
}

/// A network, servers on it, and an address for the first.
inline ResourceGraph fleetGraph(int servers)
{
    ResourceGraph graph{graphNode("net", {}, "network")};
    for (int index = 0; index < servers; ++index)
        graph += graphNode(QStringLiteral("web[%1]").arg(index), {"net"});
    return graph += graphNode("front", {"web[0]"}, "floating_ip");
}

} // namespace sw::test
