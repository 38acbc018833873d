#include "services/clouds/ShellWords.h"

#include "model/Translation.h"

#include <QRegularExpression>

namespace sw {
namespace {

bool endsCommand(QChar character)
{
    return QStringView(u"\n;&|()").contains(character);
}

bool isBlank(QChar character)
{
    return character == u' ' || character == u'\t';
}

bool isNamePart(QChar character)
{
    return character == u'_' || (character.unicode() < 128 && character.isLetterOrNumber());
}

/// What stands between `${` and `}`: a name, perhaps with a plain default.
ShellWord valueOfBraces(const QString &inside, const ShellVariables &variables)
{
    static const QRegularExpression form(R"(\A(\w+)(?::?[-=]("?)([^$`'"\\]*)\2)?\z)");
    const QRegularExpressionMatch match = form.match(inside);
    const bool hasDefault = match.capturedStart(3) >= 0;
    const ShellWord value = variables.value(match.captured(1), {.computed = !hasDefault});
    return hasDefault && value.text.isEmpty() && !value.computed ? ShellWord{match.captured(3)} : value;
}

} // namespace

ShellWords::ShellWords(QString text, QString file) : m_text(std::move(text)), m_file(std::move(file)) {}

QChar ShellWords::take()
{
    const QChar character = peek();
    m_line += character == u'\n' ? 1 : 0;
    ++m_at;
    return character;
}

Result<ShellCommand> ShellWords::next(const ShellVariables &variables)
{
    ShellCommand command{.line = m_line, .conditional = m_chained};
    while (!atEnd() && !endsCommand(peek())) {
        if (isBlank(peek())) {
            take();
        } else if (QStringView(m_text).sliced(m_at).startsWith(u"\\\n")) {
            take();
            take();
        } else if (peek() == u'#') {
            while (!atEnd() && peek() != u'\n')
                take();
        } else if (const int line = m_line; !readWord(command.words.emplaceBack(), variables)) {
            return Diagnostic::error("invalid-openrc", Tr::tr("A quote or bracket is never closed"),
                                     Tr::tr("Close it, or download the file again."), {m_file, line});
        }
    }
    const QChar end = take();
    m_chained = end == u'&' || end == u'|' || (m_chained && command.words.isEmpty());
    return command;
}

bool ShellWords::readWord(ShellWord &word, const ShellVariables &variables)
{
    bool closed = true;
    while (closed && !atEnd() && !endsCommand(peek()) && !isBlank(peek())) {
        const QChar character = take();
        if (character == u'\'') {
            closed = readUntil(u'\'', word.text);
        } else if (character == u'"') {
            closed = readDoubleQuoted(word, variables);
        } else if (character == u'$') {
            closed = readExpansion(word, variables, false);
        } else if (character == u'`') {
            QString program;
            word.computed = true;
            closed = readUntil(u'`', program);
        } else if (character != u'\\' || atEnd()) {
            word.text += character;
        } else if (const QChar escaped = take(); escaped != u'\n') {
            word.text += escaped;
        }
    }
    return closed;
}

bool ShellWords::readDoubleQuoted(ShellWord &word, const ShellVariables &variables)
{
    while (!atEnd()) {
        const QChar character = take();
        if (character == u'"')
            return true;
        if (character == u'$') {
            if (!readExpansion(word, variables, true))
                return false;
        } else if (character == u'\\' && QStringView(u"$`\"\\\n").contains(peek())) {
            if (const QChar escaped = take(); escaped != u'\n')
                word.text += escaped;
        } else {
            word.computed = word.computed || character == u'`';
            word.text += character;
        }
    }
    return false;
}

bool ShellWords::readExpansion(ShellWord &word, const ShellVariables &variables, bool quoted)
{
    ShellWord value{.computed = true};
    QString inside;
    bool closed = true;
    if (peek() == u'(') {
        closed = skipSubstitution();
    } else if (peek() == u'{') {
        take();
        closed = readUntil(u'}', inside);
        value = valueOfBraces(inside, variables);
    } else if (isNamePart(peek())) {
        while (isNamePart(peek()))
            inside += take();
        value = variables.value(inside, value);
    } else if (!QStringView(quoted ? u"$@*#?!-" : u"$@*#?!-'\"").contains(peek())) {
        value = {QStringLiteral("$")};
    }
    // A few lines that each double a variable would otherwise fill the memory.
    constexpr qsizetype longest = 16384;
    word.computed = word.computed || value.computed || word.text.size() + value.text.size() > longest;
    if (!word.computed)
        word.text += value.text;
    return closed;
}

bool ShellWords::readUntil(QChar closer, QString &text)
{
    while (!atEnd()) {
        const QChar character = take();
        if (character == closer)
            return true;
        text += character;
    }
    return false;
}

bool ShellWords::skipSubstitution()
{
    for (int depth = 0; !atEnd();) {
        const QChar character = take();
        if (character == u'\\') {
            take();
        } else if (character == u'\'' || character == u'"') {
            if (QString quoted; !readUntil(character, quoted))
                return false;
        } else if (character == u'(') {
            ++depth;
        } else if (character == u')' && --depth == 0) {
            return true;
        }
    }
    return false;
}

} // namespace sw
