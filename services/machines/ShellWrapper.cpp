#include "services/machines/ShellWrapper.h"

#include <QRegularExpression>

namespace sw::wrapper {
namespace {

// The script is read by its interpreter and never executed, so the folder may be mounted noexec.
constexpr const char *preparation = R"sh(
dir=$(mktemp -d 2>/dev/null || mktemp -d "$HOME/.stackwright.XXXXXX") || exit 125
trap 'rm -rf "$dir"' EXIT
trap 'exit 143' TERM HUP PIPE
shell=$(command -v bash) || shell=$(command -v sh)
printf '%s\n' 'unset BASH_ENV; set -E -o pipefail; stackwright_note=${BASH_SOURCE%/*}/failed' \
    "trap 'printf \"%s %s %s\" \"\$?\" \"\$LINENO\" \"\$BASH_COMMAND\" 2>/dev/null >|\"\$stackwright_note\"' ERR" >"$dir/prelude"
)sh";

// Without a terminal, sshd signals nothing when a channel closes.
constexpr const char *stopper = R"sh(
exec 3<&0 </dev/null
(trap '' TERM; read -r _ <&3 && { rm -rf "$dir"; kill -TERM 0; sleep 3; kill -KILL 0; }) >/dev/null 2>&1 &
exec 3<&-
)sh";

// The marks end the step even if something that it left running holds its output open.
constexpr const char *conclusion = R"sh(
status=$?
note=$(tr '\n' ' ' 2>/dev/null <"$dir/failed")
rm -rf "$dir"
printf '%s\n' "$mark"
printf '%s%s %s\n' "$mark" "$status" "$note" >&2
exit "$status"
)sh";

/// Words for the shell, or nothing for a script that is itself for a shell.
std::optional<QString> otherInterpreter(const QString &text, QString &shellOptions)
{
    static const QRegularExpression shebang(R"(\A#![ \t]*(\S+)[ \t]*([^\n]*))");
    static const QRegularExpression shell(
        R"(\A#![ \t]*\S*/(?:env[ \t]+)?(?:ba)?sh(?:[ \t]+(-[a-z]+))?[ \t]*(?:\n|\z))");
    if (const auto match = shell.match(text); match.hasMatch()) {
        shellOptions = match.captured(1);
        return std::nullopt;
    }
    const auto match = shebang.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const QString argument = match.captured(2).trimmed();
    return quoted(match.captured(1)) + (argument.isEmpty() ? QString() : ' ' + quoted(argument));
}

} // namespace

QString quoted(const QString &text)
{
    return '\'' + QString(text).replace('\'', "'\\''") + '\'';
}

QByteArray firstLine(const Script &script, const QByteArray &mark, bool takesInput, const QString &tag)
{
    const QString file = tag.isEmpty() ? "step" : "step-" + tag + ".run";
    QString options;
    const std::optional<QString> interpreter = otherInterpreter(script.text, options);
    QString text = "mark=" + QString::fromLatin1(mark) + preparation;
    text += "printf '%s\\n' " + quoted(script.text) + " >\"$dir/" + file + "\" || exit 125\n";
    text += takesInput ? "" : stopper;
    text += "printf %s \"$mark\"\n(\nset -- \"$dir\" \"$shell\"\n";
    for (const auto &[name, value] : script.environment.asKeyValueRange())
        text += "export " + quoted(name + '=' + value) + '\n';
    text +=
        interpreter ? "exec " + *interpreter : "export BASH_ENV=\"$1/prelude\"\nexec \"$2\" -e " + options;
    text += " \"$1/" + file + "\"\n)";
    text += conclusion;
    return text.toUtf8().replace('\0', "").replace('\\', "\\\\").replace('\n', "\\n") + '\n';
}

} // namespace sw::wrapper
