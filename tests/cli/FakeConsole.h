#pragma once

#include "cli/terminal/Console.h"

#include <QPromise>
#include <QRegularExpression>
#include <QStringList>

namespace sw::test {

/// Keeps what is written. It is a pair of pipes unless given a size.
class FakeConsole final : public cli::Console {
public:
    void write(cli::Stream stream, const QByteArray &bytes) override
    {
        (stream == cli::Stream::Output ? out : err) += QString::fromUtf8(bytes);
    }
    std::optional<QSize> size(cli::Stream) const override { return terminalSize; }
    bool echoesInput() const override { return keyboard; }
    void hideInput(bool hidden) override { inputHidden = hidden; }
    QFuture<QByteArray> readSome() override { return {}; }
    void setRaw(bool) override {}
    void watchSize(std::function<void()>) override {}
    bool takesOutput() const override { return true; }
    void catchInterrupts(std::function<void()>) override {}

    QFuture<QString> readLine() override
    {
        QPromise<QString> line;
        line.start();
        if (!inputHidden)
            echoed += input.value(0);
        if (!input.isEmpty())
            line.addResult(input.takeFirst());
        line.finish();
        return line.future();
    }

    /// The rows that a terminal would show of `out`.
    QStringList screen() const
    {
        static const QRegularExpression colourOrErase("\x1b\\[[0-9;]*[mK]|\r");
        QStringList rows;
        for (const QString &piece : QString(out).remove(colourOrErase).split('\n')) {
            rows.resize(rows.size() - piece.count("\x1b[A"));
            rows += QString(piece).remove("\x1b[A");
        }
        return rows.first(rows.size() - 1);
    }

    std::optional<QSize> terminalSize;
    bool keyboard = false;
    bool inputHidden = false;
    QStringList input;
    QStringList echoed; ///< The input that was read while it could be seen.
    QString out;
    QString err;
};

} // namespace sw::test
