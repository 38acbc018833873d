#pragma once

#include "gui/models/Resource.h"

#include <QAbstractItemModel>
#include <QTimer>

namespace sw {

/// The stack's resources and their live state, which every view mirrors. As an item model it is the
/// outline: a group is a row with its members beneath, and barriers are left out.
class ResourceModel final : public QAbstractItemModel {
    Q_OBJECT

public:
    explicit ResourceModel(QObject *parent = nullptr);

    void setGraph(const ResourceGraph &graph);
    void setPlan(const PlanReview &review);
    /// Keeps the resources, without what a plan or a run said of them.
    void forgetPlan();
    void record(const QList<RunEvent> &events);
    void setLastLine(const QString &address, const QString &line);
    /// By address. It lasts through new graphs, until it is set again.
    void setLive(const QHash<QString, LiveState> &states);

    /// What a run left failed or blocked. It lasts through new graphs, while the user mends the file, but
    /// gives way to a plan.
    void setFailures(const QList<RunEvent> &events);

    /// In the graph's order, dependencies first.
    const QList<Resource> &resources() const { return m_resources; }
    /// Null if there is none.
    const Resource *find(const QString &address) const;
    /// What a selection means: the resource of that address, else the members of that group.
    QList<const Resource *> named(const QString &name) const;
    int countIn(std::initializer_list<NodeState> states) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

signals:
    /// Its state or its elapsed time has changed; the graph's shape has not.
    void resourceChanged(const QString &address);

private:
    void load(const ResourceGraph &graph);
    void announce(int resource);
    void tick();
    Row groupRow(const QList<int> &members) const;

    QList<Resource> m_resources;
    QHash<QString, int> m_byAddress;
    QHash<QString, LiveState> m_live;
    QList<RunEvent> m_failures;
    QList<QList<int>> m_rows;                 ///< The resources of each top row; several make a group.
    QHash<int, std::pair<int, int>> m_places; ///< A resource's top row, and its row in that.
    QTimer m_ticker;
};

} // namespace sw
