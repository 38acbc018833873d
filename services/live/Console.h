#pragma once

#include "services/live/Visit.h"

#include <QUrl>

namespace sw {

constexpr int consoleLogLines = 2000;

/// The last lines of what a server has written to its console, as plain text.
Task<Result<QString>> readConsoleLog(Destination destination, QString id);

/// An http or https address. It holds a token that gives the server's keyboard to anyone: never log it.
Task<Result<QUrl>> openWebConsole(Destination destination, QString id);
Task<Result<QUrl>> requestWebConsole(const Errand *errand, QString id);

} // namespace sw
