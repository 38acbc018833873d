#pragma once

#include "gui/canvas/NewItems.h"
#include "gui/canvas/TopologyScene.h"

namespace sw {

class CloudCatalog;

/// Turns what is done on the canvas into edits of the document, one undo step each. Whatever places a node
/// also fixes the others where they stand, so that nothing jumps.
class TopologyEditor final : public QObject {
    Q_OBJECT

public:
    TopologyEditor(const Studio &studio, TopologyScene *scene, CloudCatalog *catalog, QObject *parent);

    /// `target` is the node to connect it to, or -1; `place` its corner, or none to place it automatically.
    void add(const QString &item, int target, std::optional<QPointF> place);
    void link(int from, int to);
    /// Takes a node off what holds it and puts it on or in `target`, or on nothing (-1), where it now stands.
    void rehome(int node, int target);
    void cut(int edge);
    /// Stores where the nodes now stand in the scene.
    void keepPositions(const QString &label);
    void arrange();

    /// These keys, and what is nothing without them: a network's subnets, a machine's Docker, and resources
    /// that only link.
    QStringList withBelongings(const QStringList &keys);
    void remove(const QStringList &keys);
    /// `then` gets the YAML.
    void copy(const QStringList &keys, const std::function<void(const QString &)> &then);
    void paste(const QString &yaml);
    /// Starts reading the cloud's catalog, so that it is there when something is added.
    CloudHints hints() const;

private:
    Positions frozenPositions() const;
    std::optional<QPointF> placeWithin(int host, const QPointF &corner) const;

    Studio m_studio;
    TopologyScene *m_scene;
    CloudCatalog *m_catalog;
};

} // namespace sw
