#include "cli/terminal/SystemConsole.h"

#include "cli/terminal/Platform.h"
#include "model/Translation.h"

#include <QPromise>

#include <thread>
#include <utility>

namespace sw::cli {
namespace {

constexpr qsizetype longestAnswer = 1024;
constexpr qsizetype largestPiece = qsizetype(256) * 1024;

// A byte at a time, to leave the following lines to the next program that reads this input.
void readOneLine(QPromise<QString> promise)
{
    QByteArray line;
    QByteArray byte;
    while (line.size() < longestAnswer && !(byte = platform::read(1)).isEmpty() && byte != "\n")
        line += byte;
    if (!byte.isEmpty() || !line.isEmpty())
        promise.addResult(QString::fromUtf8(line));
    promise.finish();
}

void readOnePiece(QPromise<QByteArray> promise)
{
    promise.addResult(platform::read(largestPiece));
    promise.finish();
}

} // namespace

void SystemConsole::write(Stream stream, const QByteArray &bytes)
{
    const platform::Written written = platform::write(stream, bytes);
    if (stream != Stream::Output || written == platform::Written::All)
        return;
    m_takesOutput = false;
    if (written == platform::Written::Lost && !std::exchange(m_lostOutput, true))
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

QFuture<QByteArray> SystemConsole::readSome()
{
    if (!m_reading.isFinished())
        return m_reading;
    QPromise<QByteArray> promise;
    promise.start();
    m_reading = promise.future();
    std::thread(readOnePiece, std::move(promise)).detach();
    return m_reading;
}

void SystemConsole::setRaw(bool raw)
{
    platform::setRaw(raw);
}

void SystemConsole::watchSize(std::function<void()> handler)
{
    platform::watchSize(std::move(handler));
}

void SystemConsole::catchInterrupts(std::function<void()> handler)
{
    platform::catchInterrupts(std::move(handler),
                              Tr::tr("\nStopped at once. The next run goes on from the journal.\n").toUtf8());
}

} // namespace sw::cli
