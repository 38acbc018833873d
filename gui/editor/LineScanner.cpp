#include "gui/editor/LineScanner.h"

namespace sw {
namespace {

bool isGapAt(QStringView line, qsizetype at)
{
    return at >= line.size() || line[at] == ' ' || line[at] == '\t';
}

bool isBracketOrComma(QChar character)
{
    return QStringView(u",[]{}").contains(character);
}

bool opensExpression(QStringView text, qsizetype at)
{
    return (text[at] == '$' || text[at] == '%') && text.sliced(at + 1).startsWith(u'{');
}

qsizetype endOfExpression(QStringView text, qsizetype at)
{
    for (int depth = 0; ++at < text.size();) {
        if (text[at] == '{')
            ++depth;
        else if (text[at] == '}' && --depth == 0)
            break;
    }
    return at + 1;
}

} // namespace

QList<LineToken> LineScanner::scan(QStringView line)
{
    qsizetype at = indentationOf(line);
    if (at == line.size())
        return {};
    // A quote or bracket that is yet to be closed does not get to swallow the rest of the file.
    if (at <= m_parent && line[at] != ']' && line[at] != '}' && (m_inBlockText || line[at] != '#'))
        *this = {};
    if (m_inBlockText)
        return {{LineToken::Type::Text, at, line.size()}};
    QList<LineToken> tokens;
    if (!m_openQuote.isNull()) {
        tokens += {LineToken::Type::Text, at, endOfQuoted(line, at)};
        at = tokens.last().end;
    }
    while (at < line.size()) {
        if (isGapAt(line, at)
            || (line[at] == ':' && !tokens.isEmpty() && tokens.last().type == LineToken::Type::Key
                && tokens.last().end == at)) {
            ++at;
            continue;
        }
        tokens += tokenAt(line, at);
        const LineToken &token = tokens.last();
        if (m_brackets == 0 && (token.type == LineToken::Type::Key || token.type == LineToken::Type::Dash))
            m_parent = token.begin;
        at = token.end;
    }
    return tokens;
}

LineToken LineScanner::tokenAt(QStringView line, qsizetype at)
{
    using enum LineToken::Type;
    const QChar first = line[at];
    if (first == '#')
        return {Comment, at, line.size()};
    if (first == '-' && isGapAt(line, at + 1))
        return {Dash, at, at + 1};
    if (first == '[' || first == '{') {
        ++m_brackets;
        return {Open, at, at + 1};
    }
    if (m_brackets > 0 && isBracketOrComma(first)) {
        m_brackets -= first == ',' ? 0 : 1;
        return {first == ',' ? Comma : Close, at, at + 1};
    }
    if (!QStringView(u"&*!|>").contains(first))
        return scalarAt(line, at);
    m_inBlockText = m_brackets == 0 && (first == '|' || first == '>');
    qsizetype end = at + 1;
    while (!isGapAt(line, end) && !isBracketOrComma(line[end]))
        ++end;
    return {Anchor, at, end};
}

LineToken LineScanner::scalarAt(QStringView line, qsizetype at)
{
    const bool quoted = line[at] == '"' || line[at] == '\'';
    if (quoted)
        m_openQuote = line[at];
    const qsizetype end = quoted ? endOfQuoted(line, at + 1) : endOfWord(line, at);
    const bool isKey = line.sliced(end).startsWith(u':');
    return {isKey ? LineToken::Type::Key : quoted ? LineToken::Type::Text : LineToken::Type::Word, at, end};
}

qsizetype LineScanner::endOfQuoted(QStringView line, qsizetype at)
{
    for (; at < line.size(); ++at) {
        if (m_openQuote == '"' ? line[at] == '\\' : line.sliced(at).startsWith(u"''")) {
            ++at;
        } else if (line[at] == m_openQuote) {
            m_openQuote = {};
            return at + 1;
        }
    }
    return line.size();
}

qsizetype LineScanner::endOfWord(QStringView line, qsizetype at) const
{
    qsizetype end = at + 1;
    while (at < line.size()) {
        if ((line[at] == ':' && isGapAt(line, at + 1)) || (line[at] == '#' && isGapAt(line, at - 1))
            || (m_brackets > 0 && isBracketOrComma(line[at])))
            break;
        const bool isGap = isGapAt(line, at);
        at = opensExpression(line, at) ? std::min(endOfExpression(line, at), line.size()) : at + 1;
        end = isGap ? end : at;
    }
    return end;
}

QList<YamlSpan> expressionsIn(QStringView text)
{
    QList<YamlSpan> spans;
    for (qsizetype at = 0; at < text.size();) {
        const bool opens = opensExpression(text, at) && (at == 0 || text[at - 1] != text[at]);
        if (opens)
            spans += {at, endOfExpression(text, at)};
        at = opens ? spans.last().end : at + 1;
    }
    return spans;
}

qsizetype indentationOf(QStringView line)
{
    qsizetype at = 0;
    while (at < line.size() && line[at] == ' ')
        ++at;
    return at;
}

} // namespace sw
