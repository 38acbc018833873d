#include "model/expressions/Cursor.h"

#include "model/Translation.h"
#include "model/expressions/Failure.h"

#include <utility>

namespace sw::language {
namespace {

bool isAsciiDigit(QChar character)
{
    return character >= '0' && character <= '9';
}

bool belongsInIdentifier(char32_t character, bool first)
{
    if (character == '_' || QChar::isLetter(character))
        return true;
    switch (QChar::category(character)) {
    case QChar::Number_Letter:
        return true;
    case QChar::Number_DecimalDigit:
    case QChar::Mark_NonSpacing:
    case QChar::Mark_SpacingCombining:
    case QChar::Punctuation_Connector:
        return !first;
    default:
        return !first && character == '-';
    }
}

} // namespace

void failSyntax(const QString &message, const QString &hint, qsizetype offset)
{
    throw Failure{"expression-syntax", message, hint, offset};
}

QChar Cursor::peek(qsizetype ahead) const
{
    return m_position + ahead < m_text.size() ? m_text[m_position + ahead] : QChar();
}

bool Cursor::take(QStringView characters)
{
    if (!rest().startsWith(characters))
        return false;
    m_position += characters.size();
    return true;
}

bool Cursor::setLineEndsMatter(bool matter)
{
    m_skippedFrom = -1;
    return std::exchange(m_lineEndsMatter, matter);
}

qsizetype Cursor::nextToken() const
{
    if (m_skippedFrom == m_position)
        return m_skippedTo;
    qsizetype at = m_position;
    while (at < m_text.size()) {
        const QChar next = m_text[at];
        if (next == ' ' || next == '\t' || next == '\r' || (next == '\n' && !m_lineEndsMatter)) {
            ++at;
        } else if (next == '#' || m_text.sliced(at).startsWith(u"//")) {
            const qsizetype end = m_text.indexOf('\n', at);
            at = end < 0 ? m_text.size() : end;
        } else if (m_text.sliced(at).startsWith(u"/*")) {
            const qsizetype end = m_text.indexOf(u"*/", at + 2);
            if (end < 0)
                failSyntax(Tr::tr("This comment is never closed"), Tr::tr("End it with */."), at);
            at = end + 2;
        } else {
            break;
        }
    }
    m_skippedFrom = m_position;
    return m_skippedTo = at;
}

bool Cursor::sees(QStringView symbol) const
{
    return m_text.sliced(nextToken()).startsWith(symbol);
}

bool Cursor::accept(QStringView symbol)
{
    if (!sees(symbol))
        return false;
    m_position = nextToken() + symbol.size();
    return true;
}

bool Cursor::acceptKeyword(QStringView keyword)
{
    return identifierAt(nextToken()) == keyword && accept(keyword);
}

QString Cursor::acceptIdentifier()
{
    const QStringView name = identifierAt(nextToken());
    if (!name.isEmpty())
        accept(name);
    return name.toString();
}

void Cursor::expect(QStringView symbol)
{
    if (!accept(symbol))
        failExpecting('"' + symbol.toString() + '"');
}

QString Cursor::expectIdentifier()
{
    QString name = acceptIdentifier();
    if (name.isEmpty())
        failExpecting(Tr::tr("a name"));
    return name;
}

QStringView Cursor::takeDigits()
{
    const qsizetype start = m_position;
    while (isAsciiDigit(peek()))
        ++m_position;
    return m_text.sliced(start, m_position - start);
}

QStringView Cursor::takeNumber()
{
    const qsizetype start = m_position;
    if (takeDigits().isEmpty())
        return {};
    if (isAsciiDigit(peek(1)) && take(u"."))
        takeDigits();
    const qsizetype marker = peek(1) == '+' || peek(1) == '-' ? 2 : 1;
    if (peek().toLower() == 'e' && isAsciiDigit(peek(marker))) {
        m_position += marker;
        takeDigits();
    }
    return m_text.sliced(start, m_position - start);
}

void Cursor::failExpecting(const QString &expected) const
{
    const qsizetype at = nextToken();
    if (at == m_text.size() || m_text[at] == '\n')
        failSyntax(Tr::tr("The expression ends where %1 should follow").arg(expected),
                   Tr::tr("Complete it, and close each bracket and quote."), at);
    const QStringView name = identifierAt(at).left(40);
    const QStringView found = name.isEmpty() ? m_text.mid(at, m_text[at].isHighSurrogate() ? 2 : 1) : name;
    failSyntax(Tr::tr("Expected %1 in the expression, but found \"%2\"").arg(expected, found),
               found == u"'" ? Tr::tr("Within an expression, text takes double quotes.")
                             : Tr::tr("Correct the expression. To keep ${ or %{ as text, write $${ or %%{."),
               at);
}

QStringView Cursor::identifierAt(qsizetype start) const
{
    qsizetype at = start;
    while (at < m_text.size()) {
        const bool paired = m_text[at].isHighSurrogate() && at + 1 < m_text.size();
        const char32_t character =
            paired ? QChar::surrogateToUcs4(m_text[at], m_text[at + 1]) : m_text[at].unicode();
        if (!belongsInIdentifier(character, at == start))
            break;
        at += paired ? 2 : 1;
    }
    return m_text.sliced(start, at - start);
}

} // namespace sw::language
