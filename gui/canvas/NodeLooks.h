#pragma once

#include "gui/canvas/Topology.h"
#include "gui/models/ResourceModel.h"

namespace sw {

/// What a node says beyond its name: its values, and what a plan, a run or the cloud has to tell.
struct NodeLook {
    QString glyph;
    QString title;
    Badge badge;
    QStringList facts;
    QStringList caption; ///< Parts, most telling first; those that do not fit are left out.
    QStringList lines;   ///< A security group's rules.
    int members = 0;
    QString problem;
    bool filled = false; ///< It is about to change, is changing, or has failed.
    bool dimmed = false;
};

/// Gathers the resources of the plan's graph under the keys of the file.
class NodeLooks {
public:
    /// With a path such as "pool.inner", the keys are those of that module's file.
    void reset(const ResourceModel *model, const QString &modulePath = {});
    /// The key under which an address is shown; empty if it is not in this file.
    QString keyOf(const QString &address) const;
    void setProblems(const Sketch &sketch, const Diagnostics &problems);
    NodeLook lookOf(const Topology &topology, int node) const;
    /// The kind of each key that the plan deletes and the file does not have.
    QMap<QString, QString> leaving(const Sketch &sketch) const;

private:
    NodeLook moduleLook(NodeLook look, const TopologyNode &shown) const;

    const ResourceModel *m_model = nullptr;
    QString m_modulePath;
    QHash<QString, QList<int>> m_byKey;
    QHash<QString, QString> m_problems;
    QHash<QString, QString> m_glyphs;
};

} // namespace sw
