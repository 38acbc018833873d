#include "cli/terminal/Text.h"

#include <QStringList>

#include <algorithm>
#include <array>
#include <utility>

namespace sw::cli {
namespace {

constexpr qsizetype columnGap = 2;

/// East Asian scripts, full-width forms and emoji.
constexpr std::array<std::pair<char32_t, char32_t>, 8> wideRanges{{{0x1100, 0x115f},
                                                                   {0x2e80, 0xa4cf},
                                                                   {0xac00, 0xd7a3},
                                                                   {0xf900, 0xfaff},
                                                                   {0xfe30, 0xfe6f},
                                                                   {0xff00, 0xff60},
                                                                   {0x1f300, 0x1faff},
                                                                   {0x20000, 0x3fffd}}};

int columnsOf(char32_t character)
{
    const QChar::Category category = QChar::category(character);
    if (category == QChar::Mark_NonSpacing || category == QChar::Mark_Enclosing
        || category == QChar::Other_Format)
        return 0;
    const auto holds = [character](const auto &range) {
        return character >= range.first && character <= range.second;
    };
    return std::ranges::any_of(wideRanges, holds) ? 2 : 1;
}

QString startOf(const QString &text, qsizetype columns)
{
    std::u32string kept;
    for (const char32_t character : printable(text).toStdU32String()) {
        columns -= columnsOf(character);
        if (columns < 0)
            break;
        kept += character;
    }
    return QString::fromStdU32String(kept);
}

QString colourCode(Style style)
{
    switch (style) {
    case Style::Plain:
        break;
    case Style::Strong:
        return "1";
    case Style::Muted:
        return "2";
    case Style::Create:
        return "32";
    case Style::Update:
        return "33";
    case Style::Replace:
        return "35";
    case Style::Delete:
        return "31";
    case Style::Error:
        return "1;31";
    case Style::Warning:
        return "1;33";
    case Style::Note:
        return "36";
    }
    return {};
}

} // namespace

bool isControl(QChar character)
{
    const char16_t code = character.unicode();
    return character.category() == QChar::Other_Control || (code >= 0x2028 && code <= 0x202e)
           || (code >= 0x2066 && code <= 0x2069);
}

QString printable(const QString &text)
{
    if (std::ranges::none_of(text, isControl))
        return text;
    QString shown;
    for (const QChar character : text) {
        if (isControl(character))
            shown += QString::asprintf("\\u%04x", character.unicode());
        else
            shown += character;
    }
    return shown;
}

qsizetype displayWidth(const QString &text)
{
    qsizetype columns = 0;
    for (const char32_t character : printable(text).toStdU32String())
        columns += columnsOf(character);
    return columns;
}

QString padded(const QString &text, qsizetype columns)
{
    return text + QString(std::max<qsizetype>(0, columns - displayWidth(text)), ' ');
}

Line fitted(const Line &line, qsizetype columns)
{
    if (displayWidth(rendered(line, false)) <= columns)
        return line;
    Line kept;
    for (const Span &span : line) {
        const qsizetype width = displayWidth(span.text);
        if (width >= columns)
            return kept << Span{startOf(span.text, columns - 1) + QChar(0x2026), span.style};
        kept += span;
        columns -= width;
    }
    return kept;
}

Page indentedLines(const QString &text, qsizetype indent, Style style)
{
    Page page;
    if (!text.isEmpty()) {
        for (const QString &line : text.split('\n'))
            page += Line{{QString(indent, ' ')}, {line, style}};
    }
    return page;
}

Page table(const Page &rows, qsizetype indent)
{
    QList<qsizetype> widths;
    for (const Line &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], displayWidth(row[i].text));
    }
    Page page;
    for (Line row : rows) {
        while (!row.isEmpty() && row.last().text.isEmpty())
            row.removeLast();
        for (qsizetype i = 0; i + 1 < row.size(); ++i)
            row[i].text = padded(row[i].text, widths[i] + columnGap);
        row.prepend({QString(indent, ' ')});
        page += row;
    }
    return page;
}

QString rendered(const Line &line, bool colour)
{
    QString text;
    for (const Span &span : line) {
        if (colour && span.style != Style::Plain && !span.text.isEmpty())
            text += "\x1b[" + colourCode(span.style) + 'm' + printable(span.text) + "\x1b[0m";
        else
            text += printable(span.text);
    }
    return text;
}

QString rendered(const Page &page, bool colour)
{
    QStringList lines;
    for (const Line &line : page)
        lines += rendered(line, colour);
    return lines.join('\n');
}

} // namespace sw::cli
