#include "tests/cloud/faults/RandomStack.h"

#include "tests/cloud/support/Deployment.h"

namespace sw::test {

QList<int> RandomStack::all(Type type) const
{
    return linked({.links = m_items.keys()}, type);
}

QList<int> RandomStack::linked(const Item &item, Type type) const
{
    QList<int> numbers = item.links;
    numbers.removeIf([&](int number) { return m_items[number].type != type; });
    return numbers;
}

QList<int> RandomStack::some(Type type, int most) const
{
    QList<int> left = all(type);
    QList<int> chosen;
    while (!left.isEmpty() && chosen.size() < most && chance(chosen.isEmpty() ? 85 : 35))
        chosen += left.takeAt(m_dice->bounded(int(left.size())));
    return chosen;
}

QList<int> RandomStack::routed() const
{
    QList<int> networks = all(Type::Network);
    networks.removeIf([&](int number) { return !m_items[number].flag; });
    return networks;
}

QString RandomStack::keyList(const QList<int> &numbers, const QString &suffix) const
{
    QStringList keys;
    for (const int number : numbers)
        keys += key(number) + suffix;
    return '[' + keys.join(", ") + ']';
}

void RandomStack::add(Type type)
{
    static const QStringList stems{"net", "wall", "key", "spread", "web", "data", "front"};
    Item item{.type = type, .keys = {stems[int(type)] + QString::number(m_next)}, .flag = chance(65)};
    if (type == Type::Server)
        item.count = m_dice->bounded(1, 4);
    link(item);
    m_items[m_next++] = item;
}

void RandomStack::link(Item &item) const
{
    if (item.type == Type::Volume || item.type == Type::Address)
        item.links = some(Type::Server, 1);
    if (item.type != Type::Server)
        return;
    item.links = some(Type::Network, 2);
    for (const Type type : {Type::Firewall, Type::Keypair, Type::Placement})
        item.links += some(type, type == Type::Firewall ? 2 : 1);
}

void RandomStack::change(Item &item)
{
    switch (m_dice->bounded(7)) {
    case 0:
        ++item.variant;
        break;
    case 1:
        item.size = m_dice->bounded(1, 4);
        break;
    case 2:
        ++item.label;
        break;
    case 3:
        item.count = item.type == Type::Server ? m_dice->bounded(1, 4) : 1;
        break;
    case 4:
        item.flag = !item.flag;
        break;
    case 5:
        item.keys += item.keys.last() + 'x';
        break;
    default:
        link(item);
    }
}

void RandomStack::edit()
{
    if (m_items.isEmpty()) {
        for (int type = 0; type <= int(Type::Address); ++type) {
            for (int count = m_dice->bounded(3); count > 0; --count)
                add(Type(type));
        }
    }
    for (int edits = m_dice->bounded(1, 5); edits > 0; --edits) {
        const int number = m_items.isEmpty() ? -1 : m_items.keys().at(m_dice->bounded(int(m_items.size())));
        if (number < 0 || chance(20))
            add(Type(m_dice->bounded(int(Type::Address) + 1)));
        else if (m_items.size() > 1 && chance(15))
            m_items.remove(number);
        else
            change(m_items[number]);
        dropBrokenLinks();
    }
}

void RandomStack::dropBrokenLinks()
{
    for (Item &item : m_items)
        item.links.removeIf([&](int number) { return !m_items.contains(number); });
    QList<int> exposed;
    for (const int number : all(Type::Address)) {
        m_items[number].links.removeIf([&](int server) {
            return exposed.contains(server)
                   || !routed().contains(linked(m_items[server], Type::Network).value(0, -1));
        });
        exposed += m_items[number].links;
    }
}

QString RandomStack::serverFields(const Item &server) const
{
    const QList<int> networks = linked(server, Type::Network);
    QString fields =
        QString(
            "kind: server, count: %1, image: %2, flavor: %3, user_data: v%4, metadata: {label: %5}, networks: %6")
            .arg(server.count)
            .arg(server.flag ? "stub" : "debian-13",
                 QStringList{"m1.tiny", "m1.small", "m1.medium"}.at(server.size - 1))
            .arg(server.variant)
            .arg(server.label)
            .arg(keyList(networks));
    if (const QList<int> walls = linked(server, Type::Firewall); !walls.isEmpty() && !networks.isEmpty())
        fields += ", security_groups: " + keyList(walls);
    for (const int keypair : linked(server, Type::Keypair))
        fields += ", keypair: " + key(keypair);
    for (const int placement : linked(server, Type::Placement))
        fields += ", server_group: " + key(placement);
    return fields;
}

QString RandomStack::fieldsOf(int number) const
{
    const Item item = m_items[number];
    const QString description = QString(", description: label %1").arg(item.label);
    switch (item.type) {
    case Type::Network:
        return "kind: network" + description;
    case Type::Firewall: {
        QStringList rules;
        for (int rule = 0; rule < item.size; ++rule)
            rules += QString("{protocol: tcp, port: %1, from: 10.0.0.0/8}").arg(80 + item.variant + rule);
        if (item.flag)
            rules += "{from_group: " + key(number) + '}';
        return "kind: security_group, rules: [" + rules.join(", ") + ']' + description;
    }
    case Type::Keypair:
        return QString("kind: keypair, public_key: %1 v%2").arg(Deployment::publicKey).arg(item.variant);
    case Type::Placement:
        return QString("kind: server_group, policy: ") + (item.variant % 2 ? "affinity" : "anti-affinity");
    case Type::Server:
        return serverFields(item) + (overlaps && number % 3 > 0 ? ", rolling: 1" : "")
               + (overlaps && number % 3 < 2 ? ", create_before_destroy: true" : "");
    case Type::Volume:
        return QString("kind: volume, size: %1").arg(item.size) + description
               + (item.flag || item.links.isEmpty() ? "" : ", depends_on: [" + key(item.links[0]) + ']');
    case Type::Address:
        return "kind: floating_ip, pool: public" + description
               + (item.links.isEmpty() ? "" : ", server: '" + key(item.links[0]) + "[0]'");
    }
    return {};
}

QByteArray RandomStack::text() const
{
    QString text;
    const auto write = [&](const Item &item, const QString &suffix, const QString &fields) {
        QStringList former = item.keys;
        const QString present = former.takeLast();
        for (QString &old : former)
            old += suffix;
        text += "  " + present + suffix + ": {" + fields
                + (former.isEmpty() ? "" : ", moved_from: [" + former.join(", ") + ']') + "}\n";
    };
    for (const auto &[number, item] : m_items.asKeyValueRange()) {
        write(item, {}, fieldsOf(number));
        if (item.type == Type::Network)
            write(item, "_v4",
                  QString("kind: subnet, network: %1, cidr: 10.%2.%3.0/24")
                      .arg(key(number))
                      .arg(number)
                      .arg(item.variant));
        if (item.type == Type::Volume && !item.links.isEmpty())
            write(item, "_link",
                  QString("kind: volume_attachment, volume: %1, server: '%2[0]'")
                      .arg(key(number), key(item.links[0])));
    }
    if (!routed().isEmpty())
        text += "  gateway: {kind: router, external_network: public, subnets: " + keyList(routed(), "_v4")
                + "}\n";
    return text.toUtf8();
}

QJsonObject RandomStack::census() const
{
    QMap<QString, qsizetype> counts{{"networks", all(Type::Network).size()},
                                    {"subnets", all(Type::Network).size()},
                                    {"routers", !routed().isEmpty()},
                                    {"ports", routed().size()},
                                    {"security_groups", all(Type::Firewall).size()},
                                    {"keypairs", all(Type::Keypair).size()},
                                    {"server_groups", all(Type::Placement).size()},
                                    {"volumes", all(Type::Volume).size()},
                                    {"floating_ips", all(Type::Address).size()}};
    for (const Item &item : m_items) {
        if (item.type == Type::Firewall)
            counts["security_group_rules"] += 2 + item.size + item.flag;
        if (item.type == Type::Server) {
            counts["servers"] += item.count;
            counts["ports"] += item.count * linked(item, Type::Network).size();
        }
    }
    QJsonObject census;
    for (const auto &[kind, count] : counts.asKeyValueRange()) {
        if (count > 0)
            census[kind] = count;
    }
    return census;
}

QMultiMap<QString, QString> RandomStack::needs() const
{
    QMultiMap<QString, QString> needs;
    for (const auto &[number, item] : m_items.asKeyValueRange()) {
        if (item.type == Type::Network)
            needs.insert(key(number) + "_v4", key(number));
        if (item.type == Type::Volume && !item.links.isEmpty()) {
            needs.insert(key(number) + "_link", key(number));
            needs.insert(key(number) + "_link", key(item.links[0]) + "[0]");
        }
        const QList<int> networks = item.type == Type::Server ? linked(item, Type::Network) : QList<int>();
        for (int member = 0; member < item.count && networks.size() == 1; ++member)
            needs.insert(QString("%1[%2]").arg(key(number)).arg(member), key(networks[0]) + "_v4");
    }
    return needs;
}

} // namespace sw::test
