#pragma once

#include "gui/models/Row.h"
#include "services/exchange/Reports.h"

#include <QElapsedTimer>

namespace sw {

/// A server or a host.
bool isMachineKind(const QString &kind);
/// What is put on machines over SSH.
bool isSoftwareKind(const QString &kind);

/// Whether a name that the user picked takes in this address: a group takes its members, and a module all
/// that is in it. A name without subscripts stands for that resource in each instance of its modules.
bool standsFor(const QString &name, const QString &address);

/// An object as the cloud was last seen to hold it.
struct LiveState {
    Badge badge;       ///< "ACTIVE", "Drifted", "Gone".
    QStringList facts; ///< In place of its node's: addresses first.
    bool unfinished = false;
};

/// One node of the graph, with what the plan and the run have said about it.
struct Resource {
    GraphNode node;
    QString glyph;
    bool planned = false;
    std::optional<Change> change;
    std::optional<RunEvent> event;
    QElapsedTimer sinceEvent;
    std::optional<LiveState> live;
    QString lastLine; ///< What its commands have printed last, if anything since its last event.

    bool isBarrier() const { return node.kind == u"barrier"; }
    /// Whether it is one of a `count`, rather than a shorthand or on its own.
    bool isCounted() const;
    bool isIn(NodeState state) const { return event && event->state == state; }
    bool isActive() const { return isIn(NodeState::Working) || isIn(NodeState::Retrying); }

    /// Whether it is a provision, a Docker host or a cluster.
    bool isSoftware() const { return isSoftwareKind(node.kind); }
    /// Empty until there is a plan.
    Badge badge() const;
    QStringList facts() const;
    /// Its state with the reason for it, or else what it is.
    QString caption() const;
    /// Empty unless its work has begun.
    QString elapsed() const;
};

/// How many members are in each state, beginning with what most needs attention: one of them, and the count.
QList<std::pair<const Resource *, int>> tally(const QList<const Resource *> &members);
/// The state of a group: the glyph of the first in its tally, and the counts in words.
Badge summaryBadge(const QList<const Resource *> &members);

} // namespace sw
