#include "gui/editor/Places.h"

#include "gui/editor/CursorContext.h"
#include "gui/editor/LineScanner.h"
#include "model/edit/Mentions.h"
#include "model/edit/YamlLayout.h"

namespace sw::places {
namespace {

const QStringList &selectableSections()
{
    static const QStringList sections{"resources", "variables", "environments", "locals", "outputs"};
    return sections;
}

/// Without the blank lines that follow block text.
YamlSpan spanOfEntry(QStringView text, const YamlEntry &entry)
{
    YamlSpan span{entry.keySpan.begin, std::max(entry.keySpan.end, entry.valueSpan.end)};
    while (span.end > entry.keySpan.end && text[span.end - 1].isSpace())
        --span.end;
    return span;
}

qsizetype endOfLineAt(QStringView text, qsizetype offset)
{
    const qsizetype end = text.indexOf(u'\n', offset);
    return end < 0 ? text.size() : end;
}

} // namespace

qsizetype offsetOf(QStringView text, const SourceLocation &place)
{
    qsizetype at = 0;
    for (int line = 1; line < place.line && at < text.size(); ++line)
        at = editing::nextLine(text, at);
    if (place.column == 0)
        return editing::skipSpaces(text, at);
    for (int column = 1; column < place.column && at < text.size() && text[at] != '\n'; ++column)
        at += text[at].isHighSurrogate() ? 2 : 1;
    return std::min(at, text.size());
}

YamlSpan spanOfProblem(QStringView text, qsizetype offset)
{
    const qsizetype start = editing::lineStart(text, offset);
    const qsizetype lineEnd = endOfLineAt(text, offset);
    for (const LineToken &token : LineScanner().scan(text.first(lineEnd).sliced(start))) {
        if (start + token.begin == offset)
            return {offset, start + token.end};
    }
    qsizetype end = offset;
    while (end < lineEnd && (isNameCharacter(text[end]) || text[end] == '.'))
        ++end;
    if (offset < lineEnd)
        return {offset, std::max(end, offset + 1)};
    // What is missing at the end of a line or of the file shows on the last character before it.
    while (end > 0 && text[end - 1].isSpace())
        --end;
    return {std::max<qsizetype>(0, end - 1), end};
}

QStringList entryAt(const Document &document, qsizetype offset)
{
    const QString &text = document.text();
    const std::shared_ptr<const Sketch> sketch = document.sketch();
    offset = std::min(offset, text.size());
    const qsizetype lineEnd = endOfLineAt(text, offset);
    if (!document.isSketchCurrent()) {
        const QStringList entry = CursorContext::at(text, lineEnd).path.mid(0, 2);
        const bool known =
            entry.size() == 2 && selectableSections().contains(entry[0]) && nodeAt(sketch->root, entry);
        return known ? entry : QStringList();
    }
    const qsizetype lineBegin = editing::lineStart(text, offset);
    QStringList found;
    for (const QString &section : selectableSections()) {
        for (const YamlEntry &entry : editing::sectionEntries(sketch->root, section)) {
            const YamlSpan span = spanOfEntry(text, entry);
            if (span.end >= lineBegin && span.begin <= (found.isEmpty() ? lineEnd : offset))
                found = {section, entry.key};
        }
    }
    return found;
}

QHash<QString, YamlSpan> spansOf(const Document &document, const QString &section, const QStringList &keys)
{
    if (!document.isSketchCurrent())
        return {};
    const QSet<QString> wanted(keys.begin(), keys.end());
    QHash<QString, YamlSpan> spans;
    for (const YamlEntry &entry : editing::sectionEntries(document.sketch()->root, section)) {
        if (wanted.contains(entry.key))
            spans.insert(entry.key, spanOfEntry(document.text(), entry));
    }
    return spans;
}

} // namespace sw::places
