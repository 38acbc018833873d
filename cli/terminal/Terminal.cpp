#include "cli/terminal/Terminal.h"

#include "model/values/ValueText.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <utility>

namespace sw::cli {
namespace {

// Qt leaves some control characters as they are. Spelled out, they mean the same in JSON.
QString printableJson(const QByteArray &json)
{
    return rendered(indentedLines(QString::fromUtf8(json.trimmed()), 0), false) + '\n';
}

} // namespace

Terminal::Terminal(Console &console, const QProcessEnvironment &environment)
    : m_console(console), m_dumb(environment.value("TERM") == "dumb"),
      m_colour(environment.value("NO_COLOR").isEmpty())
{
}

std::optional<QSize> Terminal::size(Stream stream) const
{
    return m_dumb ? std::nullopt : m_console.size(stream);
}

void Terminal::print(Stream stream, const Page &page)
{
    if (!page.isEmpty())
        write(stream, styled(stream, page) + '\n');
}

void Terminal::prompt(const Line &line)
{
    write(Stream::Error, styled(Stream::Error, Page{line}));
}

void Terminal::printJson(const QJsonObject &document)
{
    write(Stream::Output, printableJson(QJsonDocument(document).toJson(QJsonDocument::Indented)));
}

void Terminal::printJsonLine(const QJsonValue &value)
{
    write(Stream::Output, printableJson(jsonText(value)));
}

void Terminal::redraw(Stream stream, const Page &page, const Page &status)
{
    if (stream != m_statusStream)
        clearStatus();
    // Rows that wrap or scroll away could not be erased.
    const QSize room = size(stream).value_or(QSize(0, 0));
    Page shown = status.last(std::clamp<qsizetype>(room.height() - 1, 0, status.size()));
    for (Line &line : shown)
        line = fitted(line, room.width() - 1);

    // One write, so that it does not flicker.
    QString frame = takeStatusEraser();
    if (const Page all = page + shown; !all.isEmpty())
        frame += styled(stream, all) + '\n';
    write(stream, frame);
    m_statusStream = stream;
    m_statusRows = shown.size();
}

void Terminal::clearStatus()
{
    if (m_statusRows > 0)
        m_console.write(m_statusStream, takeStatusEraser().toUtf8());
}

QString Terminal::styled(Stream stream, const Page &page) const
{
    return rendered(page, m_colour && size(stream));
}

QString Terminal::takeStatusEraser()
{
    const qsizetype rows = std::exchange(m_statusRows, 0);
    // Row by row: some terminals save the screen to their history when it is erased from the top.
    return rows == 0 ? QString() : "\r\x1b[K" + QString("\x1b[A\x1b[K").repeated(rows);
}

void Terminal::write(Stream stream, const QString &text)
{
    clearStatus();
    m_console.write(stream, text.toUtf8());
}

} // namespace sw::cli
