#pragma once

#include "model/edit/Sketch.h"

#include <QPainterPath>

namespace sw {

/// A line on a card that is no node of its own: a machine's part in shared software, or a cluster's machines.
struct TopologyRow {
    QString glyph;
    QString title;
    QString aside;
    int node = -1; ///< What a click on it selects.
};

struct TopologyNode {
    enum class Form {
        Area,     ///< A network, which holds cards.
        Card,     ///< A server, a router, or anything that has no place on something else.
        Chip,     ///< On its host: a subnet on its network, a volume, address or software on its machine.
        Badge,    ///< Shared by servers: a key pair or a group.
        External, ///< A router's way out.
    };

    QString id; ///< The resource's key; for what the file only names, "KIND/NAME".
    Form form = Form::Card;
    QString kind;
    QString title;
    bool declared = true; ///< It is a resource of the file.
    bool borrowed = false;
    bool group = false;
    bool optional = false;    ///< It has `enabled`.
    QStringList writtenFacts; ///< Where the text gives them outright, they need not wait for evaluation.
    int host = -1;
    QList<int> children;
    QList<int> badges; ///< The shared things that it uses.
    QList<TopologyRow> rows;
    int bastion = -1;      ///< The machine through which it is reached.
    QStringList stateKeys; ///< The resources whose state it shows: itself, and those that attach it.
    bool given = false;    ///< Within a module: it comes from outside, as an input.
    QRectF box;            ///< In the scene.
};

struct TopologyEdge {
    enum class Style {
        Wire,
        Route, ///< `from` is reached over SSH through `to`.
        Held,  ///< Shown by `from` sitting on or in `to`.
        Quiet, ///< Drawn only while one of its ends is selected.
    };

    int from = 0;
    int to = 0;
    Style style = Style::Wire;
    YamlPath path;    ///< What to remove to cut it; empty if it is part of an expression.
    QString resource; ///< Or the resource that stands for it.
    QPainterPath route;

    bool isAlwaysDrawn() const { return style == Style::Wire || style == Style::Route; }
    bool canBeCut() const { return !path.isEmpty() || !resource.isEmpty(); }
};

/// A stack as an architecture diagram.
struct Topology {
    QList<TopologyNode> nodes;
    QList<TopologyEdge> edges;
    QHash<QString, int> index; ///< By ID; a resource that stands for a link leads to one of its ends.

    /// The innermost, or -1. A badge or row on a card counts as the thing that it stands for if `withBadges`.
    int nodeAt(const QPointF &point, bool withBadges = false) const;
    /// These nodes and all that is on or in them.
    QList<int> withContents(QList<int> roots) const;
    QRectF bounds() const;
};

/// `leaving` has the kind of each key that a plan deletes and the file no longer has. Nothing is placed yet.
Topology topologyOf(const Sketch &sketch, const QMap<QString, QString> &leaving = {});

} // namespace sw
