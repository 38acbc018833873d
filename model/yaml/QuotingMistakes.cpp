#include "model/yaml/QuotingMistakes.h"

#include <algorithm>

namespace sw {
namespace {

/// Keeps the search for a closing bracket from being quadratic on a long line.
constexpr qsizetype longestUnquotedValue = 4096;

bool isBlankAt(QStringView text, qsizetype at)
{
    return at >= text.size() || text[at] == ' ' || text[at] == '\t' || text[at] == '\n';
}

bool isFlowIndicator(QChar character)
{
    return QStringView(u",[]{}").contains(character);
}

qsizetype endOfLine(QStringView text, qsizetype at)
{
    const qsizetype end = text.indexOf('\n', at);
    return end < 0 ? text.size() : end;
}

qsizetype endOfQuoted(QStringView text, qsizetype open)
{
    qsizetype at = open + 1;
    while (at < text.size() && text[at] != text[open])
        at += text[open] == '"' && text[at] == '\\' ? 2 : 1;
    return at + 1;
}

/// The offset after the bracket that closes the one at `open`, or -1 if the line has none.
qsizetype endOfBrackets(QStringView line, qsizetype open)
{
    int depth = 0;
    for (qsizetype at = open; at < line.size();) {
        const QChar character = line[at];
        at = character == '"' ? endOfQuoted(line, at) : at + 1;
        if (character == '[' || character == '{')
            ++depth;
        else if ((character == ']' || character == '}') && --depth == 0)
            return at;
    }
    return -1;
}

bool needsQuotes(QStringView value, bool inFlow)
{
    if (value.startsWith(u"%{") || value.contains(u": ") || value.contains(u" #"))
        return true;
    return inFlow
           && (value.startsWith(':') || value.endsWith(':') || std::ranges::any_of(value, isFlowIndicator));
}

} // namespace

qsizetype intendedScalarEnd(QStringView text, qsizetype begin, bool inFlow)
{
    QStringView line = text.mid(begin, longestUnquotedValue);
    line = line.first(endOfLine(line, 0));
    qsizetype end = 0;
    for (qsizetype at = 0; at < line.size();) {
        const QChar character = line[at];
        const QChar before = at > 0 ? line[at - 1] : QChar(' ');
        const bool opens = (character == '{' && (before == '$' || before == '%'))
                           || (character == '[' && inFlow && !before.isSpace() && before != ':');
        if (opens) {
            end = at = endOfBrackets(line, at);
            if (end < 0)
                return begin;
            continue;
        }
        const bool endsKey = character == ':' && before != ':' && isBlankAt(line, at + 1);
        if (endsKey || (character == '#' && before.isSpace()) || (inFlow && isFlowIndicator(character)))
            return begin + end;
        ++at;
        end = character.isSpace() ? end : at;
    }
    return line.size() < longestUnquotedValue ? begin + end : begin;
}

QList<YamlSpan> findUnquotedValues(QStringView text, ResumePoint from, qsizetype problem)
{
    QList<YamlSpan> values;
    const qsizetype last = endOfLine(text, problem);
    int depth = from.flowDepth;
    for (qsizetype at = from.offset; at < last && (at <= problem || !values.isEmpty());) {
        const QChar character = text[at];
        const bool isIndicator = QStringView(u"-?:").contains(character) && isBlankAt(text, at + 1);
        const bool followsQuotedKey =
            character == ':' && at > 0 && (text[at - 1] == '"' || text[at - 1] == '\'');
        if (isBlankAt(text, at) || isIndicator || followsQuotedKey || isFlowIndicator(character)) {
            depth += character == '[' || character == '{' ? 1 : character == ']' || character == '}' ? -1 : 0;
            ++at;
        } else if (character == '#') {
            at = endOfLine(text, at);
        } else if (character == '"' || character == '\'') {
            at = endOfQuoted(text, at);
        } else if (character == '&' || character == '!' || character == '*') {
            while (!isBlankAt(text, at) && !isFlowIndicator(text[at]))
                ++at;
        } else {
            const qsizetype end = intendedScalarEnd(text, at, depth > 0);
            if (end == at || character == '|' || character == '>')
                break;
            if (needsQuotes(text.sliced(at, end - at), depth > 0))
                values.append({at, end});
            at = end;
        }
    }
    return values;
}

SourceText withQuotes(const SourceText &source, const QList<YamlSpan> &values)
{
    const QStringView text = source.text();
    QList<std::pair<qsizetype, QChar>> insertions;
    for (const auto &[begin, end] : values) {
        const QStringView value = text.sliced(begin, end - begin);
        const QChar quote = value.contains('"') || value.contains('\\') ? '\'' : '"';
        insertions.append({begin, quote});
        for (qsizetype at = begin; at < end; ++at) {
            if (text[at] == quote)
                insertions.append({at, quote});
        }
        insertions.append({end, quote});
    }
    return source.withInserted(insertions);
}

} // namespace sw
