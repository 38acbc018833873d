#pragma once

#include <QAbstractItemModel>
#include <QHash>

#include <memory>
#include <span>
#include <vector>

namespace sw {

/// A tree that is given its whole content each time, and tells its views only the difference, so that they
/// keep their selection, folding and open editors. An Item has `children`, and an `id` that none of its
/// siblings has.
template <typename Item>
class KeyedTreeModel : public QAbstractItemModel {
public:
    using QAbstractItemModel::QAbstractItemModel;
    using QObject::parent;

    /// Its children are rows of the model, and not in the item.
    const Item &item(const QModelIndex &index) const { return nodeOf(index)->item; }

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override
    {
        return hasIndex(row, column, parent) ? indexOf(nodeOf(parent)->children[row].get()) : QModelIndex();
    }
    QModelIndex parent(const QModelIndex &child) const override { return indexOf(nodeOf(child)->parent); }
    int rowCount(const QModelIndex &parent = {}) const override
    {
        return int(nodeOf(parent)->children.size());
    }
    int columnCount(const QModelIndex & = {}) const override { return 1; }

protected:
    void updateItems(std::vector<Item> items) { merge(m_root, std::move(items)); }

    void resetItems(std::vector<Item> items)
    {
        beginResetModel();
        m_root.children.clear();
        adopt(m_root, 0, items);
        endResetModel();
    }

private:
    struct Node {
        Item item;
        Node *parent = nullptr;
        int row = 0;
        std::vector<std::unique_ptr<Node>> children;
    };

    const Node *nodeOf(const QModelIndex &index) const
    {
        return index.isValid() ? static_cast<const Node *>(index.constInternalPointer()) : &m_root;
    }

    QModelIndex indexOf(const Node *node) const
    {
        return node && node != &m_root ? createIndex(node->row, 0, node) : QModelIndex();
    }

    static void renumber(Node &parent)
    {
        int row = 0;
        for (const auto &child : parent.children)
            child->row = row++;
    }

    static void adopt(Node &parent, int row, std::span<Item> items)
    {
        for (Item &item : items) {
            std::vector<Item> children = std::exchange(item.children, {});
            auto node = std::make_unique<Node>(Node{std::move(item), &parent});
            adopt(*node, 0, children);
            parent.children.insert(parent.children.begin() + row++, std::move(node));
        }
        renumber(parent);
    }

    /// Leaves the rows that are still wanted and still in order.
    void prune(Node &parent, const std::vector<Item> &items)
    {
        QHash<QString, int> places;
        for (const Item &item : items)
            places.insert(item.id, int(places.size()));
        std::vector<bool> stays;
        int reached = -1;
        for (const auto &child : parent.children) {
            const int place = places.value(child->item.id, -1);
            stays.push_back(place > reached);
            reached = qMax(reached, place);
        }
        for (int last = int(stays.size()) - 1; last >= 0; --last) {
            if (stays[last])
                continue;
            int first = last;
            while (first > 0 && !stays[first - 1])
                --first;
            beginRemoveRows(indexOf(&parent), first, last);
            parent.children.erase(parent.children.begin() + first, parent.children.begin() + last + 1);
            renumber(parent);
            endRemoveRows();
            last = first;
        }
    }

    void merge(Node &parent, std::vector<Item> items)
    {
        prune(parent, items);
        const int count = int(items.size());
        for (int row = 0; row < count;) {
            Node *kept = row < int(parent.children.size()) ? parent.children[row].get() : nullptr;
            int end = row;
            while (end < count && (!kept || items[end].id != kept->item.id))
                ++end;
            if (end > row) {
                beginInsertRows(indexOf(&parent), row, end - 1);
                adopt(parent, row, std::span(items).subspan(row, end - row));
                endInsertRows();
            }
            if (kept) {
                std::vector<Item> children = std::exchange(items[end].children, {});
                kept->item = std::move(items[end]);
                merge(*kept, std::move(children));
            }
            row = end + 1;
        }
        if (count > 0)
            emit dataChanged(indexOf(parent.children.front().get()), indexOf(parent.children.back().get()));
    }

    Node m_root;
};

} // namespace sw
