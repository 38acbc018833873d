#include "gui/editor/CursorContext.h"

#include "gui/editor/LineScanner.h"
#include "model/edit/YamlLayout.h"

#include <QRegularExpression>

namespace sw {
namespace {

using editing::lineStart;
using editing::nextLine;

QStringView lineFrom(QStringView text, qsizetype start)
{
    const QStringView line = text.first(nextLine(text, start)).sliced(start);
    return line.chopped(line.endsWith(u'\n') ? 1 : 0);
}

bool holdsContent(QStringView line)
{
    const qsizetype indent = indentationOf(line);
    return indent < line.size() && line[indent] != '#';
}

/// The starts of a line and of the lines that it is indented under, outermost first.
QList<qsizetype> enclosingLines(QStringView text, qsizetype start, qsizetype indent)
{
    QList<qsizetype> starts{start};
    while (start > 0 && indent > 0) {
        start = lineStart(text, start - 1);
        if (const QStringView line = lineFrom(text, start);
            holdsContent(line) && indentationOf(line) < indent) {
            indent = indentationOf(line);
            starts.prepend(start);
        }
    }
    return starts;
}

QString kindInEntry(QStringView text, qsizetype start)
{
    static const QRegularExpression kind(R"((?:^|[\s{,])kind: *["']?(\w+))");
    const qsizetype indent = indentationOf(lineFrom(text, start));
    for (qsizetype at = start; at < text.size(); at = nextLine(text, at)) {
        const QStringView line = lineFrom(text, at);
        if (!holdsContent(line))
            continue;
        if (at > start && indentationOf(line) <= indent)
            break;
        if (const QString name = kind.match(line.toString()).captured(1); !name.isEmpty())
            return name;
    }
    return {};
}

/// The collections that are open after the tokens so far.
class Nesting {
public:
    struct Level {
        bool isList = false;
        qsizetype column = -1; ///< Negative within brackets.
        QString step;
    };

    void take(const LineToken &token, QStringView line)
    {
        const bool isDash = token.type == LineToken::Type::Dash;
        if (token.type == LineToken::Type::Key || isDash) {
            if (!inBrackets())
                enter(isDash, token.begin);
            if (!levels.last().isList)
                levels.last().step =
                    line.first(token.end).sliced(token.begin).toString().remove('"').remove('\'');
        } else if (token.type == LineToken::Type::Open) {
            levels += {line[token.begin] == '[', -1, line[token.begin] == '[' ? "0" : ""};
        } else if (token.type == LineToken::Type::Close && inBrackets()) {
            levels.removeLast();
        } else if (token.type == LineToken::Type::Comma && inBrackets()) {
            next();
        }
    }

    /// Starts the next member of the block collection at a column.
    void enter(bool isList, qsizetype column)
    {
        while (!levels.isEmpty()
               && (levels.last().column > column
                   || (levels.last().column == column && levels.last().isList && !isList)))
            levels.removeLast();
        if (levels.isEmpty() || levels.last().column < column || levels.last().isList != isList)
            levels += {isList, column, isList ? "0" : ""};
        else
            next();
    }

    bool inBrackets() const { return !levels.isEmpty() && levels.last().column < 0; }

    QList<Level> levels;

private:
    void next()
    {
        Level &level = levels.last();
        level.step = level.isList ? QString::number(level.step.toInt() + 1) : QString();
    }
};

/// `tokens` are those of `before`, the line up to the word.
CursorContext::Place placeAfter(QStringView before, const QList<LineToken> &tokens, bool inBlockText,
                                Nesting &nesting)
{
    using enum CursorContext::Place;
    const LineToken *last = tokens.isEmpty() ? nullptr : &tokens.last();
    if (last && last->type == LineToken::Type::Comment)
        return Prose;
    if (const QList<YamlSpan> spans = expressionsIn(before);
        !spans.isEmpty() && spans.last().end > before.size())
        return Expression;
    const bool atQuote = last && last->type == LineToken::Type::Text && last->end - last->begin == 1;
    if (inBlockText
        || (last && !atQuote
            && (last->type == LineToken::Type::Text || last->type == LineToken::Type::Word
                || last->type == LineToken::Type::Close)))
        return Prose;
    if (nesting.inBrackets())
        return nesting.levels.last().step.isEmpty() ? Key : Value;
    if (last && !atQuote && last->end >= before.size() - (last->type == LineToken::Type::Key ? 1 : 0))
        return Prose;
    if (last)
        return last->type == LineToken::Type::Dash ? Item : Value;
    nesting.enter(false, before.size());
    return Key;
}

} // namespace

CursorContext CursorContext::at(const QString &text, qsizetype offset)
{
    CursorContext context{.word = {offset, offset}};
    while (context.word.begin > 0 && isNameCharacter(text[context.word.begin - 1]))
        --context.word.begin;
    while (context.word.end < text.size() && isNameCharacter(text[context.word.end]))
        ++context.word.end;
    const qsizetype start = lineStart(text, offset);
    const QStringView before = QStringView(text).first(context.word.begin).sliced(start);

    // Only the section's line and the entry's lines are read, so the size of the file does not matter.
    const QList<qsizetype> enclosing = enclosingLines(text, start, indentationOf(before));
    const qsizetype entry = enclosing.value(1, start);
    LineScanner scanner;
    Nesting nesting;
    QList<LineToken> tokens;
    const auto read = [&](QStringView line) {
        tokens = scanner.scan(line);
        for (const LineToken &token : std::as_const(tokens))
            nesting.take(token, line);
    };
    for (qsizetype at = enclosing.first(); at < start; at = std::max(entry, nextLine(text, at)))
        read(lineFrom(text, at));
    // The scanner passes over a blank line, but here the indentation tells whether block text has ended.
    LineScanner probe = scanner;
    probe.scan(before.toString() + 'x');
    read(before);

    context.place = placeAfter(before, tokens, probe.inBlockText(), nesting);
    for (const Nesting::Level &level : std::as_const(nesting.levels))
        context.path += level.step;
    if (context.place == Place::Key)
        context.path.removeLast();
    static const QRegularExpression owner(R"(([\w.-]+)(\[[^\]]*\])?\.$)");
    context.owner = owner.match(before.right(200).toString()).captured(1);
    if (context.owner.isEmpty() && before.endsWith(u'.'))
        context.place = Place::Prose;
    context.kind = kindInEntry(text, entry);
    return context;
}

bool isNameCharacter(QChar character)
{
    return character.isLetterOrNumber() || character == '_' || character == '-';
}

} // namespace sw
