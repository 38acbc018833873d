#include "model/Translation.h"
#include "model/diagnostics/Suggestion.h"
#include "model/expressions/Parser.h"
#include "model/expressions/ShellHabits.h"

#include <algorithm>

namespace sw::language {
namespace {

constexpr qsizetype mostTemplateErrors = 50;

bool closesBlock(const Piece &piece)
{
    return piece.kind == Piece::Kind::Else || piece.kind == Piece::Kind::EndIf
           || piece.kind == Piece::Kind::EndFor;
}

bool isBlankText(const Piece &piece)
{
    return piece.kind == Piece::Kind::Text && QStringView(piece.text).trimmed().isEmpty();
}

} // namespace

const syntax::Node *Parser::wholeTemplate()
{
    QList<Piece> all = pieces({});
    if (!m_failures.isEmpty())
        return nullptr;
    applyStripMarkers(all, true);
    const auto lone = std::ranges::find(all, Piece::Kind::Interpolation, &Piece::kind);
    if (lone != all.end() && std::ranges::count_if(all, isBlankText) == all.size() - 1)
        return add(syntax::Interpolation{lone->expression, all.first().text, all.last().text}, 0);
    return assemble(all, 0);
}

const syntax::Node *Parser::quoted(qsizetype begin)
{
    QList<Piece> all = pieces({Delimiter::Kind::Quote, begin});
    applyStripMarkers(all, false);
    return assemble(all, begin);
}

const syntax::Node *Parser::heredoc(qsizetype begin)
{
    const bool indented = m_cursor.take(u"-");
    const QString name = m_cursor.expectIdentifier();
    if (!m_cursor.take(u"\n") && !m_cursor.take(u"\r\n"))
        failSyntax(Tr::tr("A heredoc's marker must end its line"), Tr::tr("Start the text on the next line."),
                   begin);
    QList<Piece> all = pieces({Delimiter::Kind::Heredoc, begin, name});
    applyStripMarkers(all, true);
    if (indented)
        removeIndentation(all);
    return assemble(all, begin);
}

QList<Piece> Parser::pieces(const Delimiter &delimiter)
{
    QList<Piece> all;
    while (!takeEnd(delimiter)) {
        const qsizetype begin = m_cursor.position();
        if (m_cursor.peek(1) == '{'
            && (m_cursor.peek() == '$' || (m_cursor.peek() == '%' && !m_dialect.isLegacy))) {
            countPart();
            all += delimiter.kind == Delimiter::Kind::EndOfText ? markerOrRecovery() : marker();
            all.last().range.begin = begin;
        } else {
            if (all.isEmpty() || all.last().kind != Piece::Kind::Text)
                all.append({.range = {begin}});
            takeCharacter(all.last().text, delimiter.kind == Delimiter::Kind::Quote);
        }
        all.last().range.end = m_cursor.position();
    }
    return all;
}

bool Parser::takeEnd(const Delimiter &delimiter)
{
    if (delimiter.kind == Delimiter::Kind::EndOfText)
        return m_cursor.atEnd();
    if (delimiter.kind == Delimiter::Kind::Quote) {
        if (m_cursor.atEnd() || m_cursor.peek() == '\n')
            failSyntax(Tr::tr("This quote is not closed on its line"),
                       Tr::tr("Close it. Within quotes, write a line end as \\n."), delimiter.opening);
        return m_cursor.take(u"\"");
    }
    if (m_cursor.atEnd())
        failSyntax(Tr::tr("This heredoc never ends"),
                   Tr::tr("End it with a line that holds only %1.").arg(delimiter.marker), delimiter.opening);
    if (m_cursor.peek(-1) != '\n')
        return false;
    const qsizetype end = m_cursor.rest().indexOf('\n');
    const QStringView line = end < 0 ? m_cursor.rest() : m_cursor.rest().first(end);
    return line.trimmed() == delimiter.marker && m_cursor.take(line);
}

void Parser::takeCharacter(QString &text, bool inQuotes)
{
    const QChar next = m_cursor.peek();
    if (inQuotes && next == '\\') {
        text += escape();
    } else if ((next == '$' && m_cursor.take(u"$${"))
               || (next == '%' && !m_dialect.isLegacy && m_cursor.take(u"%%{"))) {
        text.append(next).append('{');
    } else {
        text += next;
        m_cursor.moveTo(m_cursor.position() + 1);
    }
}

QString Parser::escape()
{
    const qsizetype begin = m_cursor.position();
    const QChar letter = m_cursor.peek(1);
    if (const qsizetype simple = QStringView(u"nrt\"\\").indexOf(letter); simple >= 0) {
        m_cursor.moveTo(begin + 2);
        return QStringView(u"\n\r\t\"\\")[simple];
    }
    const qsizetype length = letter == 'u' ? 4 : letter == 'U' ? 8 : -1;
    const QStringView digits = m_cursor.rest().mid(2, std::max<qsizetype>(length, 0));
    const auto isHex = [](QChar digit) { return QStringView(u"0123456789abcdefABCDEF").contains(digit); };
    const char32_t character = digits.toUInt(nullptr, 16);
    if (digits.size() != length || !std::ranges::all_of(digits, isHex) || QChar::isSurrogate(character)
        || character > QChar::LastValidCodePoint)
        failSyntax(Tr::tr("This is not a valid escape"),
                   Tr::tr("Use \\n, \\r, \\t, \\\", \\uNNNN or \\UNNNNNNNN, and \\\\ for a backslash."),
                   begin);
    m_cursor.moveTo(begin + 2 + length);
    return QStringView(QChar::fromUcs4(character)).toString();
}

Piece Parser::marker()
{
    const Level level(*this, false);
    const bool interpolates = m_cursor.peek() == '$';
    m_cursor.moveTo(m_cursor.position() + 2);
    const bool stripsBefore = m_cursor.take(u"~");
    Piece piece =
        interpolates ? Piece{.kind = Piece::Kind::Interpolation, .expression = expression()} : directive();
    piece.stripsBefore = stripsBefore;
    piece.stripsAfter = m_cursor.accept(u"~}");
    if (!piece.stripsAfter)
        m_cursor.expect(u"}");
    return piece;
}

Piece Parser::directive()
{
    const qsizetype begin = m_cursor.nextToken();
    const QString keyword = m_cursor.expectIdentifier();
    if (keyword == u"for")
        return loopHead();
    if (keyword == u"if")
        return {.kind = Piece::Kind::If, .expression = expression()};
    if (keyword == u"else")
        return {Piece::Kind::Else};
    if (keyword == u"endif")
        return {Piece::Kind::EndIf};
    if (keyword != u"endfor")
        failSyntax(Tr::tr("There is no directive \"%1\"").arg(keyword.left(80)),
                   suggestion(keyword, {"if", "else", "endif", "for", "endfor"}), begin);
    return {Piece::Kind::EndFor};
}

/// Goes on after a marker that is meant for a shell, so that all of a script's are reported together.
Piece Parser::markerOrRecovery()
{
    const qsizetype opening = m_cursor.position();
    try {
        // HCL would read the shell's `${#list[@]}` as a comment, and carry on in the next line.
        const bool isShellLength = m_cursor.rest().startsWith(u"${#") && !m_cursor.peek(3).isSpace();
        if (!isShellLength)
            return marker();
    } catch (const Failure &failure) {
        if (failure.code != u"expression-syntax" || !looksForeign(m_tree.text, opening))
            throw;
    }
    m_foreignOpenings += opening;
    m_failures.append(
        {"expression-syntax",
         Tr::tr("\"%1\" starts an expression, but what follows is not one").arg(m_tree.text.mid(opening, 2)),
         {},
         opening});
    m_cursor.moveTo(m_failures.size() < mostTemplateErrors ? opening + 2 : m_tree.text.size());
    return {};
}

const syntax::Node *Parser::assemble(const QList<Piece> &pieces, qsizetype begin)
{
    if (pieces.size() == 1 && pieces.first().kind == Piece::Kind::Interpolation)
        return add(syntax::Interpolation{pieces.first().expression}, begin);
    if (pieces.isEmpty() || (pieces.size() == 1 && pieces.first().kind == Piece::Kind::Text))
        return add(syntax::Literal{pieces.value(0).text}, begin);
    qsizetype next = 0;
    const Node *whole = body(pieces, next, begin);
    if (next < pieces.size())
        failSyntax(Tr::tr("This directive has no %{if} or %{for} to belong to"),
                   Tr::tr("Remove it, or add the directive that opens it."), pieces[next].range.begin);
    return whole;
}

const syntax::Node *Parser::body(const QList<Piece> &pieces, qsizetype &next, qsizetype begin)
{
    syntax::Template form;
    while (next < pieces.size() && !closesBlock(pieces[next])) {
        const Piece &piece = pieces[next];
        if (piece.kind == Piece::Kind::If || piece.kind == Piece::Kind::For) {
            form.parts += block(pieces, next);
            continue;
        }
        form.parts += piece.expression ? piece.expression : add(syntax::Literal{piece.text}, piece.range);
        ++next;
    }
    return add(std::move(form),
               {begin, next < pieces.size() ? pieces[next].range.begin : m_cursor.position()});
}

const syntax::Node *Parser::block(const QList<Piece> &pieces, qsizetype &next)
{
    const Level level(*this);
    const auto takes = [&](Piece::Kind kind) {
        const bool found = next < pieces.size() && pieces[next].kind == kind;
        next += found ? 1 : 0;
        return found;
    };
    const Piece &head = pieces[next++];
    const bool isLoop = head.kind == Piece::Kind::For;
    const Node *first = body(pieces, next, head.range.end);
    const Node *second = !isLoop && takes(Piece::Kind::Else)
                             ? body(pieces, next, pieces[next - 1].range.end)
                             : add(syntax::Template{}, {first->range.end, first->range.end});
    if (!takes(isLoop ? Piece::Kind::EndFor : Piece::Kind::EndIf))
        failSyntax(Tr::tr("This directive is never closed"),
                   Tr::tr("Close it with %1.").arg(isLoop ? "%{endfor}" : "%{endif}"), head.range.begin);
    const syntax::Range range{head.range.begin, pieces[next - 1].range.end};
    if (isLoop)
        return add(syntax::For{syntax::For::Yields::Text, head.keyName, head.valueName, head.expression,
                               nullptr, first},
                   range);
    return add(syntax::Conditional{head.expression, first, second}, range);
}

} // namespace sw::language
