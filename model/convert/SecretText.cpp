#include "model/convert/SecretText.h"

#include <QBitArray>
#include <QRegularExpression>

#include <algorithm>

namespace sw::convert {
namespace {

/// The last group of a match is the secret. A group "name" names it better than `name` does.
struct SecretForm {
    QString name;
    QRegularExpression pattern;
};

SecretForm secretForm(const char *name, QString pattern)
{
    pattern.replace("NAME", R"((?<name>[\w-]{0,40}(?i:password|passwd|passphrase|secret|token)"
                            R"(|(?:api|secret|access)[_-]?key|(?<!proxy)[_-](?:pass|pwd|pw))))");
    pattern.replace("WORD", R"(([^\s"'$`\\<>(){}\[\]|;&,]{4,}+))");
    pattern.replace("QUOTED", R"re((?:\\?"([^"\n$`\\]++)\\?"|'([^'\n$](?:[^'\n$]++|\$(?![{$(]))*+)'))re");
    pattern.replace("STRING", R"re("((?:[^"\\$%]++|\\.|[$%](?!\{))++)")re");
    return {name, QRegularExpression(pattern)};
}

QList<SecretForm> secretForms(Surroundings surroundings)
{
    static const QList<SecretForm> anywhere{
        secretForm("private_key",
                   R"((-----BEGIN [A-Z ]*PRIVATE KEY-----[\w\s+/=:,\\-]*?-----END [A-Z ]*PRIVATE KEY-----))"),
        // After a colon, a word that others follow is prose.
        secretForm(
            "secret",
            R"re((?<![\w$-])(?!NOPASSWD|chpasswd)NAME(?:\\?["'])?(?:=|[ ]=[ ]|:[ ]+|(?<="):(?=\\?")))re"
            R"re((?:QUOTED|WORD(?=[ ]*(?:\n|\z)|[ ]+[-#&|\\]|[;"']|\\[n"])|(?<==)WORD(?=\s)))re"),
        secretForm("secret", R"re((?<!\S)--(?!no-|ask-)NAME[ ]+(?:QUOTED|(?!-)WORD(?![^\s;"'\\])))re"),
        secretForm("password", R"(://[^\s:/@"']{0,100}:([^\s/@"'$`\\<>{}]{1,200})@)"),
        secretForm("password_hash", R"((\$(?:[156y]|2[aby])\$[\w./=$]{1,60}\$[\w./]{20,}))"),
        secretForm(
            "password",
            R"re((?<=[\s"'])[\w.-]{1,32}:([^\s"'$`\\]{1,200})(?:\\?["'])?[ ]*\|[ ]*(?:sudo[ ]+)?chpasswd)re"),
        // cloud-init's list: the first login, and each that follows one.
        secretForm("password", R"((?:chpasswd:\s+(?:expire:[ ]*\w+\s+)?list:[ |-]*|\G(?!\A)))"
                               R"re(\n[ ]+(?:-[ ]+)?[\w.-]+:([^\s$]\S*))re")};
    static const SecretForm login = secretForm("password", R"((?m)^[\w.-]+:(\S+)$)");
    static const SecretForm declared = secretForm("secret", R"(\bsensitive\(STRING\))");
    static const SecretForm result =
        secretForm("value", R"((?:[ ][?:][ ]|\bbase64encode\()STRING(?![ ][=!]=))");
    if (surroundings == Surroundings::Text)
        return anywhere;
    if (surroundings == Surroundings::Logins)
        return {login};
    return (surroundings == Surroundings::Code ? QList{declared} : QList{declared, result}) + anywhere;
}

/// For each character of `${...}`, whether it is the text of a string.
QBitArray textOfStrings(const QString &code)
{
    QBitArray isText(code.size() + 2);
    QString open;
    for (qsizetype at = 0; at < code.size(); ++at) {
        const QStringView rest = QStringView(code).sliced(at);
        if (!open.endsWith('"')) {
            if (rest.front() == '"' || rest.front() == '{')
                open += rest.front();
            else if (rest.front() == '}')
                open.chop(1);
        } else if (rest.front() == '"') {
            open.chop(1);
        } else if (rest.startsWith(u"${") || rest.startsWith(u"%{")) {
            open += code[++at];
        } else {
            const bool isEscapedMarker = rest.startsWith(u"$${") || rest.startsWith(u"%%{");
            const int more = isEscapedMarker ? 2 : int(rest.front() == '\\');
            isText.fill(true, at, at + more + 1);
            at += more;
        }
    }
    return isText;
}

} // namespace

bool couldBeSecret(const QString &text)
{
    static const QRegularExpression other(
        R"(\A(\s*|true|false|yes|no|none|null|r|random|(~|\.\.?)?/[\w./-]+)\z)",
        QRegularExpression::CaseInsensitiveOption);
    // Base64 may start with a slash too.
    static const QRegularExpression drawn(R"(\A/(?=.*[A-Z])(?=.*\d)[A-Za-z\d/]+\z)");
    return !other.match(text).hasMatch() || drawn.match(text).hasMatch();
}

QList<SecretSpan> secretsIn(const QString &text, Surroundings surroundings)
{
    const bool isCode = surroundings == Surroundings::Code || surroundings == Surroundings::SecretCode;
    QBitArray isFree = isCode ? textOfStrings(text) : QBitArray(text.size(), true);
    QList<SecretSpan> found;
    for (const SecretForm &form : secretForms(surroundings)) {
        for (const QRegularExpressionMatch &match : form.pattern.globalMatch(text)) {
            const int group = match.lastCapturedIndex();
            const qsizetype start = match.capturedStart(group);
            const qsizetype end = match.capturedEnd(group);
            qsizetype at = start;
            while (at < end && isFree.testBit(at))
                ++at;
            if (at < end || !couldBeSecret(match.captured(group)))
                continue;
            isFree.fill(false, start, end);
            const QString name = match.captured("name").toLower();
            found += SecretSpan{start, match.captured(group), name.isEmpty() ? form.name : name};
        }
    }
    std::ranges::sort(found, {}, &SecretSpan::start);
    return found;
}

} // namespace sw::convert
