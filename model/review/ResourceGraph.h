#pragma once

#include "model/plan/Change.h"

namespace sw {

struct GraphEdge {
    QString address;       ///< What is depended on; always a node of the same graph.
    bool inferred = false; ///< An order that OpenStack needs and the file does not show.
};

struct GraphNode {
    QString address;
    QString kind;  ///< "barrier" for the node through which many depend on a whole group; it gets no events.
    QString label; ///< Short: "node[0]", or "tcp 22 from 10.0.0.0/8" for a shorthand.
    QString group; ///< Shared by the members of a `count` and by one parent's shorthands; else empty.
    QStringList facts; ///< One or two, such as a range or a flavor. Never a secret.
    Action action = Action::None;
    bool existing = false; ///< A lookup: read, never changed.
    SourceLocation location;
    QList<GraphEdge> dependencies;
    QString module; ///< The instance of a module that it is in, such as `pool["eu"]`; else empty.
};

/// The dependency graph as people see it: one node for each address, dependencies first.
using ResourceGraph = QList<GraphNode>;

} // namespace sw
