#include "model/edit/FileForm.h"

#include "model/yaml/Encoding.h"

#include <QHash>
#include <QStringEncoder>

#include <algorithm>

namespace sw {
namespace {

struct EndedLine {
    QStringView text;
    QStringView end; ///< Empty for a last line that has none.
};

QList<EndedLine> endedLines(QStringView text)
{
    QList<EndedLine> lines;
    for (qsizetype begin = 0; begin < text.size();) {
        qsizetype end = begin;
        while (end < text.size() && text[end] != '\n' && text[end] != '\r')
            ++end;
        const QStringView mark = text.mid(end, text.sliced(end).startsWith(u"\r\n") ? 2 : 1);
        lines += {text.sliced(begin, end - begin), mark};
        begin = end + mark.size();
    }
    return lines;
}

/// For each new line, the old line that it is, or -1. Lines that are unique in both are matched first,
/// and each match spreads to the equal lines around it.
QList<qsizetype> matchLines(const QList<EndedLine> &before, const QList<EndedLine> &after)
{
    QHash<QStringView, qsizetype> places;
    for (qsizetype index = 0; index < before.size(); ++index)
        places.insert(before[index].text, places.contains(before[index].text) ? -1 : index);
    QHash<QStringView, int> counts;
    for (const EndedLine &line : after)
        ++counts[line.text];
    QList<qsizetype> matches;
    for (const EndedLine &line : after)
        matches += counts[line.text] == 1 ? places.value(line.text, -1) : -1;

    const auto spread = [&](qsizetype first, qsizetype old, int step) {
        for (qsizetype index = first; index >= 0 && index < after.size(); index += step) {
            if (matches[index] < 0 && old >= 0 && old < before.size()
                && before[old].text == after[index].text)
                matches[index] = old;
            old = matches[index] < 0 ? -1 : matches[index] + step;
        }
    };
    spread(0, 0, 1);
    spread(after.size() - 1, before.size() - 1, -1);
    return matches;
}

/// A line that is new takes the end of the line that it replaces, or else of the line above it.
QString withLineEndsOf(const QString &text, const QString &original)
{
    const QList<EndedLine> before = endedLines(original);
    const QList<EndedLine> after = endedLines(text);
    const QList<qsizetype> matches = matchLines(before, after);
    QList<bool> stays(before.size());
    for (const qsizetype match : matches) {
        if (match >= 0)
            stays[match] = true;
    }
    QString result;
    QStringView end = before.first().end;
    qsizetype old = -1;
    for (qsizetype index = 0; index < after.size(); ++index) {
        if (matches[index] >= 0)
            old = matches[index];
        else if (old + 1 < before.size() && !stays[old + 1])
            ++old;
        if (old >= 0 && !before[old].end.isEmpty())
            end = before[old].end;
        result += after[index].text;
        // A lone CR and the LF of an empty line would read as one line end.
        if (!after[index].end.isEmpty())
            result += end == u"\n" && result.endsWith('\r') ? u"\r" : end;
    }
    return result;
}

} // namespace

QByteArray encodeLike(const QString &text, const QByteArray &original)
{
    const Result<QString> before = decodeExactly(original, {});
    if (!before)
        return text.toUtf8();
    const Encoding encoding = detectEncoding(original);
    QStringEncoder encode(encoding == Encoding::Utf8          ? QStringEncoder::Utf8
                          : encoding == Encoding::Utf16Little ? QStringEncoder::Utf16LE
                                                              : QStringEncoder::Utf16BE);
    const QByteArray bom = encode(QString(QChar::ByteOrderMark));
    const QString ended = before->contains('\r') ? withLineEndsOf(text, *before) : text;
    const QByteArray bytes = encode(ended);
    return original.startsWith(bom) ? bom + bytes : bytes;
}

} // namespace sw
