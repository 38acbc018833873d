#pragma once

#include <QByteArray>
#include <QFuture>
#include <QSize>

#include <functional>
#include <optional>

namespace sw::cli {

enum class Stream { Output, Error };

/// The process's standard streams and signals, so that tests can stand in for them.
class Console {
public:
    virtual ~Console() = default;

    virtual void write(Stream stream, const QByteArray &bytes) = 0;
    /// Columns and rows; nothing unless the stream is a terminal.
    virtual std::optional<QSize> size(Stream stream) const = 0;
    /// Whether what is typed, with its newline, appears on the screen.
    virtual bool echoesInput() const = 0;
    /// For a secret. It has no effect unless the input is a terminal.
    virtual void hideInput(bool hidden) = 0;
    /// The next line of input. At the end of input it finishes with no result.
    virtual QFuture<QString> readLine() = 0;
    /// Whatever input comes next; empty at its end. While one call waits, another gives the same future.
    virtual QFuture<QByteArray> readSome() = 0;
    /// Passes every key on unseen, Ctrl-C too. It has no effect unless the input is a terminal.
    virtual void setRaw(bool raw) = 0;
    /// Calls `handler`, if there is one, from the event loop when the terminal is resized.
    virtual void watchSize(std::function<void()> handler) = 0;
    /// False once the standard output has lost its reader, or cannot be written.
    virtual bool takesOutput() const = 0;
    /// From now on the first Ctrl-C or request to terminate calls `handler` from the event loop, and the
    /// second ends the process.
    virtual void catchInterrupts(std::function<void()> handler) = 0;
};

} // namespace sw::cli
