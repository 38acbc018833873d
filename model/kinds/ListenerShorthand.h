#pragma once

#include "model/kinds/Kind.h"

/// A load balancer's `listeners`: each item is a listener, and may bring a pool, its monitor and its members.
namespace sw::tables {

Field listenersField(const Kind &listener, const Kind &pool, const Kind &member, const Kind &monitor);
/// Such as "HTTP 80".
QString listenerContent(const Value::Map &settings);
QList<Offshoot> listenerOffshoots(Value::Map &settings, const Complain &complain);

} // namespace sw::tables
