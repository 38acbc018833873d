#pragma once

#include <QFont>

namespace sw {

enum class TextStyle { Body, Strong, Small, Code, Heading, Figure, Title };

/// The system's fonts, in two weights and a few sizes.
QFont fontFor(TextStyle style);

} // namespace sw
