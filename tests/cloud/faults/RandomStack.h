#pragma once

#include <QJsonObject>
#include <QMap>
#include <QRandomGenerator>
#include <QStringList>

namespace sw::test {

/// A valid stack that changes at random, and that knows without the engine what it stands for.
class RandomStack {
public:
    explicit RandomStack(QRandomGenerator *dice) : m_dice(dice) {}

    /// Whether servers roll, or are made before their predecessors go.
    bool overlaps = false;

    void edit();
    /// What follows "resources:".
    QByteArray text() const;
    /// What the project holds when this stack is built, as a census counts it.
    QJsonObject census() const;
    /// By address, the addresses of what must be there first.
    QMultiMap<QString, QString> needs() const;

private:
    enum class Type { Network, Firewall, Keypair, Placement, Server, Volume, Address };

    /// Links are by number, so that a rename leaves them alone.
    struct Item {
        Type type = Type::Network;
        QStringList keys; ///< The last is the present one.
        int variant = 0;  ///< A change replaces it.
        int size = 1;     ///< A change resizes it, or gives it other rules.
        int label = 0;    ///< A change touches nothing else.
        int count = 1;
        /// A network is routed, a firewall trusts itself, a server has the other image, a volume is
        /// independent.
        bool flag = false;
        QList<int> links;
    };

    bool chance(int percent) const { return m_dice->bounded(100) < percent; }
    QList<int> all(Type type) const;
    QList<int> linked(const Item &item, Type type) const;
    QList<int> some(Type type, int most) const;
    QList<int> routed() const;
    QString key(int number) const { return m_items[number].keys.last(); }
    QString keyList(const QList<int> &numbers, const QString &suffix = {}) const;
    void add(Type type);
    void link(Item &item) const;
    void change(Item &item);
    void dropBrokenLinks();
    QString fieldsOf(int number) const;
    QString serverFields(const Item &server) const;

    QRandomGenerator *m_dice;
    QMap<int, Item> m_items;
    int m_next = 0;
};

} // namespace sw::test
