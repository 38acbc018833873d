#pragma once

#include "cli/terminal/Console.h"

/// All that the command line asks of the operating system.
namespace sw::cli::platform {

/// To be called before anything opens a file.
void prepareStreams();

/// False when output is lost, as on a full disk. A reader that has gone away is no loss.
bool write(Stream stream, const QByteArray &bytes);
/// Blocks until there is one; nothing at the end of input.
std::optional<char> readByte();
std::optional<QSize> terminalSize(Stream stream);
bool inputIsTerminal();
void setEcho(bool on);

/// The first interrupt calls `handler` on the application's thread. The second writes `lastWords` and exits.
void catchInterrupts(std::function<void()> handler, const QByteArray &lastWords);

} // namespace sw::cli::platform
