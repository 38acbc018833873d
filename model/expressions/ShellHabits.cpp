#include "model/expressions/ShellHabits.h"

#include "model/Translation.h"

#include <QRegularExpression>

namespace sw::language {
namespace {

constexpr qsizetype longestShellName = 80;
constexpr qsizetype mostShownAround = 200;

bool opensWith(const QRegularExpression &pattern, QStringView text, qsizetype opening)
{
    return pattern.match(text.mid(opening, longestShellName).toString()).hasMatch();
}

} // namespace

bool looksForeign(QStringView text, qsizetype opening)
{
    static const QRegularExpression foreign(
        R"(\A(\$\{([#!@*?${]|\w+(\[[^\]]*\])?([-:#%/^,=+?@]|\[[@*]\]))|%\{(?!(if|for|else|endif|endfor)\b)[^\s~]))");
    return opensWith(foreign, text, opening);
}

QString escapingHint(QStringView text, qsizetype opening, const QList<qsizetype> &others)
{
    static const QRegularExpression capitals(R"(\A\$\{[A-Z_][A-Z0-9_]*\})");
    qsizetype begin = opening;
    while (begin > 0 && text[begin - 1] != '\n' && opening - begin < mostShownAround)
        --begin;
    QString line = begin > 0 && text[begin - 1] != '\n' ? "..." : "";
    for (qsizetype at = begin; at < text.size() && text[at] != '\n'; ++at) {
        if (at - opening > mostShownAround) {
            line += "...";
            break;
        }
        const bool unescaped = text[at] == '$' && (at == 0 || text[at - 1] != '$');
        if (at == opening || others.contains(at) || (unescaped && opensWith(capitals, text, at)))
            line += text[at];
        line += text[at];
    }
    return Tr::tr("If it is meant for a shell or another program, write:\n%1").arg(line.trimmed());
}

} // namespace sw::language
