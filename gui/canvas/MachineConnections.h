#pragma once

#include "gui/canvas/Connections.h"

namespace sw {

/// Puts a provision, Docker host or cluster on a server or host. A cluster's first machine is its control
/// plane.
Result<Connection> softwareOn(const Sketch &sketch, const SketchResource &software,
                              const SketchResource &machine);
/// Sets a machine's `ssh.via`.
Result<Connection> routeVia(const Sketch &sketch, const SketchResource &machine,
                            const SketchResource &bastion);

} // namespace sw
