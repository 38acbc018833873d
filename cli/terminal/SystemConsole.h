#pragma once

#include "cli/terminal/Console.h"

namespace sw::cli {

/// The real streams and signals. A process has one, which outlasts its event loop.
class SystemConsole final : public Console {
public:
    void write(Stream stream, const QByteArray &bytes) override;
    std::optional<QSize> size(Stream stream) const override;
    bool echoesInput() const override;
    void hideInput(bool hidden) override;
    QFuture<QString> readLine() override;
    QFuture<QByteArray> readSome() override;
    void setRaw(bool raw) override;
    void watchSize(std::function<void()> handler) override;
    bool takesOutput() const override { return m_takesOutput; }
    void catchInterrupts(std::function<void()> handler) override;

    /// Whether some of the standard output could not be written.
    bool lostOutput() const { return m_lostOutput; }

private:
    bool m_lostOutput = false;
    bool m_takesOutput = true;
    QFuture<QByteArray> m_reading;
};

} // namespace sw::cli
