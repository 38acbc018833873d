#include "model/yaml/ScalarRuns.h"

namespace sw {
namespace {

struct Escape {
    qsizetype length = 2;
    bool blank = false;
};

Escape escapeAt(QStringView source, qsizetype at)
{
    const QChar letter = source[at + 1];
    const qsizetype digits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
    if (digits == 0)
        return {.blank = QStringView(u" \t\ntnrvfN_LP").contains(letter)};
    const auto character = char32_t(source.mid(at + 2, digits).toUInt(nullptr, 16));
    const qsizetype escapes = QChar::isHighSurrogate(character) ? 2 : 1;
    return {escapes * (2 + digits), QChar::isSpace(character)};
}

qsizetype firstContent(QStringView source, YamlSpan span, ScalarStyle style)
{
    const qsizetype start = skipNodeProperties(source, span);
    if (style == ScalarStyle::Plain)
        return start;
    if (style != ScalarStyle::Block)
        return start + 1;
    const qsizetype headerEnd = source.indexOf('\n', start);
    return headerEnd < 0 ? span.end : headerEnd + 1;
}

} // namespace

qsizetype skipNodeProperties(QStringView source, YamlSpan span)
{
    qsizetype at = span.begin;
    while (at < span.end) {
        const QChar first = source[at];
        if (first == '&' || first == '!' || first == '#') {
            while (at < span.end && (first == '#' ? source[at] != '\n' : !source[at].isSpace()))
                ++at;
        } else if (first == ' ' || first == '\t' || first == '\n') {
            ++at;
        } else {
            break;
        }
    }
    return at;
}

QList<YamlRun> alignScalar(QStringView text, QStringView source, YamlSpan span, ScalarStyle style)
{
    qsizetype from = firstContent(source, span, style);
    QList<YamlRun> runs{{0, from}};
    if (style == ScalarStyle::Plain && span.end - from == text.size())
        return runs;
    // Blank space is what YAML changes, so the walk keeps in step on everything else.
    for (qsizetype at = 0; at < text.size() && from < span.end;) {
        if (from - at != runs.last().sourceOffset - runs.last().textOffset) {
            if (runs.last().textOffset == at)
                runs.removeLast();
            runs.append({at, from});
        }
        if (style == ScalarStyle::DoubleQuoted && source[from] == '\\') {
            const Escape escape = escapeAt(source, from);
            if (escape.blank || !text[at].isSpace())
                from += escape.length;
            if (!escape.blank || text[at].isSpace())
                at += text[at].isHighSurrogate() ? 2 : 1;
        } else if (source[from] == text[at]) {
            from += style == ScalarStyle::SingleQuoted && text[at] == '\'' ? 2 : 1;
            ++at;
        } else if (source[from].isSpace()) {
            ++from;
        } else {
            ++at;
        }
    }
    return runs;
}

} // namespace sw
