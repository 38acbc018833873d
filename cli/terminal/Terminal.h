#pragma once

#include "cli/terminal/Console.h"
#include "cli/terminal/Text.h"

#include <QJsonValue>
#include <QProcessEnvironment>

namespace sw::cli {

/// Writes text as a stream can take it: coloured and redrawn in place on a terminal, plain in a pipe.
class Terminal {
public:
    Terminal(Console &console, const QProcessEnvironment &environment);

    Console &console() const { return m_console; }
    /// Columns and rows; nothing unless the stream can be redrawn.
    std::optional<QSize> size(Stream stream) const;

    void print(Stream stream, const Page &page);
    /// Leaves the cursor at the end of the line.
    void prompt(const Line &line);
    void printJson(const QJsonObject &document);
    void printJsonLine(const QJsonValue &value);

    /// Prints `page`, and below it a status that stays only until the next thing is printed.
    void redraw(Stream stream, const Page &page, const Page &status);
    void clearStatus();

private:
    QString styled(Stream stream, const Page &page) const;
    QString takeStatusEraser();
    void write(Stream stream, const QString &text);

    Console &m_console;
    bool m_dumb;
    bool m_colour;
    Stream m_statusStream = Stream::Output;
    qsizetype m_statusRows = 0;
};

} // namespace sw::cli
