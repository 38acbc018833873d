#include "cli/render/DiagnosticText.h"

#include "cli/render/SourceLines.h"

#include <QFileInfo>

#include <algorithm>

namespace sw::cli {
namespace {

constexpr qsizetype hintIndent = 4;
constexpr size_t excerptCharacters = 120;

Style severityStyle(Severity severity)
{
    if (severity == Severity::Error)
        return Style::Error;
    return severity == Severity::Warning ? Style::Warning : Style::Note;
}

Page headline(const Diagnostic &diagnostic)
{
    QString message = diagnostic.message;
    if (!message.contains(diagnostic.address))
        message.prepend(diagnostic.address + ": ");

    Line first;
    if (!diagnostic.location.file.isEmpty())
        first += Span{diagnostic.location.toString() + ": "};
    first += Span{severityName(diagnostic.severity) + ": ", severityStyle(diagnostic.severity)};
    first += Span{message.section('\n', 0, 0), Style::Strong};
    first += Span{" [" + diagnostic.code + ']', Style::Muted};
    return Page{first} + indentedLines(message.section('\n', 1), hintIndent);
}

/// The part of a line around the column, and a caret below it.
Page excerpt(QString line, const Diagnostic &diagnostic)
{
    const std::u32string characters = line.replace('\t', ' ').toStdU32String();
    const size_t caret = std::min<size_t>(std::max(diagnostic.location.column, 1) - 1, characters.size());
    const size_t start = caret < excerptCharacters ? 0 : caret - excerptCharacters / 2;
    const auto part = [&](size_t count) {
        return (start > 0 ? "..." : "") + QString::fromStdU32String(characters.substr(start, count));
    };
    const QString shown =
        part(excerptCharacters) + (characters.size() > start + excerptCharacters ? "..." : "");

    const QString number = QString(hintIndent, ' ') + QString::number(diagnostic.location.line);
    return {
        Line{{number + " | ", Style::Muted}, {shown}},
        Line{{QString(number.size(), ' ') + " | ", Style::Muted},
             {QString(displayWidth(part(caret - start)), ' ') + '^', severityStyle(diagnostic.severity)}}};
}

} // namespace

Page diagnosticText(const Diagnostics &diagnostics, const QString &stackFile)
{
    const auto quotedLine = [stack = QFileInfo(stackFile)](const Diagnostic &diagnostic) {
        const SourceLocation &place = diagnostic.location;
        return place.line > 0 && QFileInfo(place.file) == stack ? place.line : 0;
    };
    QSet<int> wanted;
    for (const Diagnostic &diagnostic : diagnostics)
        wanted += quotedLine(diagnostic);
    wanted -= 0;
    const QHash<int, QString> source = quotableLines(stackFile, wanted);

    Page page;
    for (const Diagnostic &diagnostic : diagnostics) {
        page += headline(diagnostic);
        if (const auto line = source.find(quotedLine(diagnostic)); line != source.end())
            page += excerpt(*line, diagnostic);
        page += indentedLines(diagnostic.hint, hintIndent);
    }
    return page;
}

} // namespace sw::cli
