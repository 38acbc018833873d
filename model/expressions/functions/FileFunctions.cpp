#include "model/Translation.h"
#include "model/expressions/Failure.h"
#include "model/expressions/FileQueries.h"
#include "model/expressions/Invocation.h"

#include <QDir>
#include <QRegularExpression>

namespace sw::language {
namespace {

constexpr int deepestFolder = 64;

const Scope &scopeWithFiles(const Invocation &call, bool needsQueries = true)
{
    const Scope &scope = call.evaluator.scope();
    if (needsQueries ? !scope.files || !scope.absolutePath : !scope.readFile)
        failArgument(Tr::tr("Files cannot be read here"), Tr::tr("Write the text itself."));
    return scope;
}

QString absolutePathOf(const Invocation &call)
{
    return scopeWithFiles(call).absolutePath(call.text(0));
}

template <typename T>
const T &answerAboutFile(const Result<T> &answer, const Invocation &call)
{
    if (answer)
        return *answer;
    const Diagnostic cause = answer.diagnostics().value(0);
    if (call.arguments.at(0).holdsSecret())
        throw Failure{cause.code, Tr::tr("Cannot read the file, whose path is sensitive"),
                      Tr::tr("Check the path.")};
    throw Failure{cause.code,
                  cause.location.line > 0 ? cause.location.toString() + ": " + cause.message : cause.message,
                  cause.hint};
}

Value callFile(Invocation &call)
{
    return call.fileText();
}

Value callFileexists(Invocation &call)
{
    const QString path = absolutePathOf(call);
    return answerAboutFile(call.evaluator.scope().files->exists(path), call);
}

/// Qt's own wildcards know neither `**` nor `{a,b}`.
QRegularExpression globExpression(const QString &glob)
{
    static const QRegularExpression token(R"((?<![^/])\*\*(?:/|\z)|\[[^\]]+\]|\\.|.)");
    static const QMap<QString, QString> wildcards{{"**/", "(?:[^/]+/)*"}, {"**", ".*"}, {"*", "[^/]*"},
                                                  {"?", "[^/]"},          {"{", "(?:"}, {"[", "("}};
    QString pattern;
    int openBraces = 0;
    for (const QRegularExpressionMatch &found : token.globalMatch(glob)) {
        const QString part = found.captured();
        if (wildcards.contains(part))
            pattern += wildcards[part];
        else if (part.startsWith('['))
            pattern += part.startsWith("[!") ? "[^" + part.sliced(2) : part;
        else if (openBraces > 0 && (part == "," || part == "}"))
            pattern += part == "," ? '|' : ')';
        else
            pattern += QRegularExpression::escape(part.startsWith('\\') ? part.sliced(1) : part);
        openBraces += part == "{" ? 1 : part == "}" && openBraces > 0 ? -1 : 0;
    }
    QRegularExpression expression("(*LIMIT_MATCH=100000)" + QRegularExpression::anchoredPattern(pattern));
    if (!expression.isValid())
        failArgument(Tr::tr("The file pattern is not valid"), Tr::tr("Check its brackets and braces."));
    return expression;
}

Value callFileset(Invocation &call)
{
    static const QRegularExpression special(R"([*?\[{\\])");
    const QString folder = absolutePathOf(call);
    // Only what lies below the pattern's fixed start is looked through.
    const QString glob = QDir::cleanPath(call.text(1));
    const QString start = glob.left(glob.left(glob.indexOf(special)).lastIndexOf('/') + 1);
    const QString rest = glob.sliced(start.size());
    call.meter.step(200 + rest.size() * 20);
    const QRegularExpression expression = globExpression(rest);
    const auto listed =
        call.evaluator.scope().files->filesIn(QDir::cleanPath(folder + '/' + start),
                                              rest.contains("**") ? deepestFolder : int(rest.count('/')) + 1);
    ListBuilder paths(call.meter);
    for (const QString &path : answerAboutFile(listed, call)) {
        call.meter.step(20);
        if (expression.match(path).hasMatch())
            paths.add(call.newText(start + path));
    }
    return paths.value();
}

Value callAbspath(Invocation &call)
{
    return call.newText(absolutePathOf(call));
}

Value callPathexpand(Invocation &call)
{
    const QString path = call.text(0);
    if (!path.startsWith('~'))
        return path;
    if (path != "~" && !path.startsWith("~/"))
        failArgument(Tr::tr("Another user's home folder cannot be looked up"), Tr::tr("Write the path out."));
    return callAbspath(call);
}

Value callBasename(Invocation &call)
{
    const QString path = call.text(0);
    const QStringList parts = path.split('/', Qt::SkipEmptyParts);
    return path.isEmpty() ? "." : parts.isEmpty() ? "/" : call.newText(parts.last());
}

Value callDirname(Invocation &call)
{
    const QString path = call.text(0);
    const QString folder = QDir::cleanPath(path.left(path.lastIndexOf('/') + 1));
    return folder.isEmpty() ? "." : call.newText(folder);
}

} // namespace

QString Invocation::fileText() const
{
    const Result<QString> read = scopeWithFiles(*this, false).readFile(text(0));
    Meter::checkSize(answerAboutFile(read, *this).size());
    // Text that the reader keeps in a cache is shared, however many members ask for it.
    if (read->isDetached())
        meter.allocate(read->size());
    return *read;
}

QByteArray Invocation::fileBytes() const
{
    const QString path = absolutePathOf(*this);
    const Result<QByteArray> read = evaluator.scope().files->bytes(path);
    meter.scan(answerAboutFile(read, *this).size());
    return *read;
}

QList<Function> fileFunctions()
{
    const Parameter path{"path", Takes::Text};
    return {
        {"abspath", {path}, callAbspath, QT_TRANSLATE_NOOP("Functions", "The path made absolute.")},
        {"basename", {path}, callBasename, QT_TRANSLATE_NOOP("Functions", "The last part of a path.")},
        {"dirname", {path}, callDirname, QT_TRANSLATE_NOOP("Functions", "A path without its last part.")},
        {"file", {path}, callFile, QT_TRANSLATE_NOOP("Functions", "The text of a file.")},
        {"fileexists",
         {path},
         callFileexists,
         QT_TRANSLATE_NOOP("Functions", "Whether there is such a file.")},
        {"fileset",
         {path, {"pattern", Takes::Text}},
         callFileset,
         QT_TRANSLATE_NOOP(
             "Functions",
             "The files below a folder that match a pattern with `*`, `**`, `?`, `[a-z]` or `{a,b}`, sorted.")},
        {"pathexpand",
         {path},
         callPathexpand,
         QT_TRANSLATE_NOOP("Functions", "The path with a leading ~ as the home folder.")},
    };
}

} // namespace sw::language
