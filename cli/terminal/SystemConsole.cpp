#include "cli/terminal/SystemConsole.h"

#include "cli/terminal/Platform.h"
#include "model/Translation.h"

#include <QPromise>

#include <thread>
#include <utility>

namespace sw::cli {
namespace {

constexpr qsizetype longestAnswer = 1024;

// A byte at a time, to leave the following lines to the next program that reads this input.
void readOneLine(QPromise<QString> promise)
{
    QByteArray line;
    std::optional<char> byte;
    while (line.size() < longestAnswer && (byte = platform::readByte()) && *byte != '\n')
        line += *byte;
    if (byte || !line.isEmpty())
        promise.addResult(QString::fromUtf8(line));
    promise.finish();
}

} // namespace

void SystemConsole::write(Stream stream, const QByteArray &bytes)
{
    if (!platform::write(stream, bytes) && stream == Stream::Output && !std::exchange(m_lostOutput, true))
        platform::write(Stream::Error,
                        Tr::tr("error: The output cannot be written. Is the disk full?\n").toUtf8());
}

std::optional<QSize> SystemConsole::size(Stream stream) const
{
    return platform::terminalSize(stream);
}

bool SystemConsole::echoesInput() const
{
    return platform::inputIsTerminal();
}

void SystemConsole::hideInput(bool hidden)
{
    platform::setEcho(!hidden);
}

QFuture<QString> SystemConsole::readLine()
{
    QPromise<QString> promise;
    promise.start();
    const QFuture<QString> line = promise.future();
    // Detached, since a read cannot be cancelled and must not hold up the exit.
    std::thread(readOneLine, std::move(promise)).detach();
    return line;
}

void SystemConsole::catchInterrupts(std::function<void()> handler)
{
    platform::catchInterrupts(std::move(handler),
                              Tr::tr("\nStopped at once. The next run goes on from the journal.\n").toUtf8());
}

} // namespace sw::cli
