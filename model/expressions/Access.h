#pragma once

#include "model/expressions/Meter.h"

namespace sw::language {

/// `container[key]` or `container.key`, with the marks of the element, the key and the container's own.
Value pick(const Value &container, const Value &key, Meter &meter);

/// An element for a loop. The container's sources go to the loop's result as a whole, but its secrecy must
/// also hold for errors within the loop.
inline Value asElementOf(const Value &container, const Value &element)
{
    return container.marks().sensitive ? element.asSensitive() : element;
}

/// What `[*]` runs over: a list's items, a `for_each` group's members, nothing for null, or else the value
/// alone.
Value::List splatItems(const Value &source);

} // namespace sw::language
