#pragma once

#include "cli/terminal/Console.h"

/// All that the command line asks of the operating system.
namespace sw::cli::platform {

/// To be called before anything opens a file.
void prepareStreams();

/// Output is lost on a full disk. A reader that has gone away is no loss.
enum class Written { All, NoReader, Lost };

Written write(Stream stream, const QByteArray &bytes);
/// Blocks until there is some; empty at the end of input.
QByteArray read(qsizetype most);
std::optional<QSize> terminalSize(Stream stream);
bool inputIsTerminal();
void setEcho(bool on);
/// An interrupt or a crash that ends the process restores the terminal too.
void setRaw(bool raw);
void watchSize(std::function<void()> handler);

/// The first interrupt calls `handler` on the application's thread. The second writes `lastWords` and exits.
void catchInterrupts(std::function<void()> handler, const QByteArray &lastWords);

} // namespace sw::cli::platform
