#include "model/Translation.h"
#include "model/expressions/Failure.h"
#include "model/expressions/Invocation.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw::language {
namespace {

constexpr qint64 stepsPerMatch = 20;
constexpr qint64 stepsPerPattern = 200;

/// Visits the parts between separators; an empty separator lies between any two code points.
template <typename Visit>
void forEachPart(QStringView text, QStringView separator, Visit visit)
{
    if (separator.isEmpty()) {
        for (qsizetype at = 0, length = 0; at < text.size(); at += length) {
            length = text[at].isHighSurrogate() ? 2 : 1;
            visit(text.mid(at, length));
        }
        return;
    }
    for (qsizetype end = text.indexOf(separator); end >= 0; end = text.indexOf(separator)) {
        visit(text.first(end));
        text = text.sliced(end + separator.size());
    }
    visit(text);
}

Value callSplit(Invocation &call)
{
    ListBuilder parts(call.meter);
    forEachPart(call.text(1), call.text(0), [&](QStringView part) { parts.add(call.newText(part)); });
    return parts.value();
}

QRegularExpression compiledPattern(const QString &pattern, Meter &meter)
{
    meter.step(stepsPerPattern + pattern.size());
    // PCRE backtracks, and its own limit would let one match take seconds.
    QRegularExpression expression("(*LIMIT_MATCH=1000000)(*LIMIT_HEAP=65536)" + pattern);
    if (!expression.isValid() || pattern.startsWith("(*"))
        failArgument(Tr::tr("The regular expression is not valid"),
                     Tr::tr("Check its brackets and backslashes."));
    return expression;
}

/// Stops when `visit` returns false.
template <typename Visit>
void forEachMatch(const QRegularExpression &expression, const QString &text, Meter &meter, Visit visit)
{
    qsizetype previousEnd = -1;
    auto matches = expression.globalMatch(text);
    while (matches.hasNext()) {
        const QRegularExpressionMatch match = matches.next();
        meter.step(stepsPerMatch);
        if (match.capturedEnd() <= previousEnd)
            continue;
        if (!visit(match))
            return;
        previousEnd = match.capturedEnd();
    }
    // Qt also calls the iterator invalid once it has stepped past an empty match at the end.
    if (!matches.isValid() && previousEnd < text.size())
        throw Failure{"evaluation-too-long", Tr::tr("The regular expression takes too long to match"),
                      Tr::tr("Avoid a repetition within a repetition, such as (a+)+."), -1, true};
}

/// Writes the replacement with `$1`, `${name}` and `$$` filled in.
void expandReplacement(const QString &replacement, const QRegularExpressionMatch &match, TextBuilder &out,
                       Meter &meter)
{
    static const QRegularExpression placeholder(R"(\$(?|(\$)|(\w+)|\{(\w+)\}))");
    qsizetype copied = 0;
    meter.scan(replacement.size());
    for (const QRegularExpressionMatch &found : placeholder.globalMatch(replacement)) {
        meter.step(stepsPerMatch);
        out.add(QStringView(replacement).sliced(copied, found.capturedStart() - copied));
        const QString name = found.captured(1);
        bool numbered = false;
        const int number = name.toInt(&numbered);
        out.add(name == u"$" ? QStringView(name)
                : numbered   ? match.capturedView(number)
                             : match.capturedView(name));
        copied = found.capturedEnd();
    }
    out.add(QStringView(replacement).sliced(copied));
}

Value replaceMatches(const QString &text, const QString &pattern, const QString &replacement, Meter &meter)
{
    TextBuilder out(meter);
    qsizetype copied = 0;
    forEachMatch(compiledPattern(pattern, meter), text, meter, [&](const QRegularExpressionMatch &match) {
        out.add(QStringView(text).first(match.capturedStart()).mid(copied));
        expandReplacement(replacement, match, out, meter);
        copied = match.capturedEnd();
        return true;
    });
    out.add(QStringView(text).mid(copied));
    return out.value();
}

Value callReplace(Invocation &call)
{
    const QString search = call.text(1);
    const QString replacement = call.text(2);
    if (search.size() > 1 && search.startsWith('/') && search.endsWith('/'))
        return replaceMatches(call.text(0), search.mid(1).chopped(1), replacement, call.meter);
    TextBuilder out(call.meter);
    QStringView gap = search.isEmpty() ? QStringView(replacement) : QStringView();
    forEachPart(call.text(0), search, [&](QStringView part) {
        out.add(std::exchange(gap, replacement));
        out.add(part);
    });
    if (search.isEmpty())
        out.add(replacement);
    return out.value();
}

/// PCRE's `$` also matches before a last line end, which would let "name\n" through a validation.
QString withStrictEnd(const QString &pattern)
{
    static const QRegularExpression multiline(R"(\(\?[a-zA-Z]*m)");
    static const QRegularExpression token(
        R"(\\Q.*?(?:\\E|\z)|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*+\]|\$)");
    if (pattern.contains(multiline))
        return pattern;
    QString strict;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &found : token.globalMatch(pattern)) {
        if (found.capturedView() == u"$") {
            strict += pattern.sliced(copied, found.capturedStart() - copied) + "\\z";
            copied = found.capturedEnd();
        }
    }
    return strict + pattern.sliced(copied);
}

/// Each is the whole match, a list of its groups, or a map of its named groups.
Value matchesIn(Invocation &call, bool onlyFirst)
{
    const QRegularExpression expression = compiledPattern(withStrictEnd(call.text(0)), call.meter);
    const QStringList names = expression.namedCaptureGroups().mid(1);
    const qsizetype unnamed = names.count(QString());
    if (unnamed > 0 && unnamed < names.size())
        failArgument(Tr::tr("The regular expression mixes named and unnamed groups"),
                     Tr::tr("Name them all, or write (?:...) for those that you do not need."));
    ListBuilder found(call.meter);
    forEachMatch(expression, call.text(1), call.meter, [&](const QRegularExpressionMatch &match) {
        ListBuilder list(call.meter);
        MapBuilder map(call.meter);
        for (int group = 1; group <= names.size(); ++group) {
            const Value part = match.hasCaptured(group) ? call.newText(match.capturedView(group)) : Value();
            unnamed > 0 ? list.add(part) : map.set(names[group - 1], part);
        }
        found.add(names.isEmpty() ? call.newText(match.capturedView())
                  : unnamed > 0   ? list.value()
                                  : map.value());
        return !onlyFirst;
    });
    return found.value();
}

Value callRegex(Invocation &call)
{
    const Value found = matchesIn(call, true);
    if (found.asList().isEmpty())
        failArgument(Tr::tr("The regular expression does not match the text"),
                     Tr::tr("To test for a match, use can() or regexall()."));
    return found.asList().first();
}

Value callRegexall(Invocation &call)
{
    return matchesIn(call, false);
}

} // namespace

QList<Function> patternFunctions()
{
    const Parameter text{"text", Takes::Text};
    const Parameter separator{"separator", Takes::Text};
    const Parameter pattern{"pattern", Takes::Text};
    return {
        {"replace",
         {text, {"search", Takes::Text}, {"replacement", Takes::Text}},
         callReplace,
         QT_TRANSLATE_NOOP(
             "Functions",
             "The text with each match replaced; a search within slashes is a regular expression.")},
        {"split",
         {separator, text},
         callSplit,
         QT_TRANSLATE_NOOP("Functions", "The parts of the text between separators.")},
        {"regex",
         {pattern, text},
         callRegex,
         QT_TRANSLATE_NOOP("Functions",
                           "The first match; with groups, a list or a map of what they caught.")},
        {"regexall",
         {pattern, text},
         callRegexall,
         QT_TRANSLATE_NOOP("Functions", "A list of all the matches.")},
    };
}

} // namespace sw::language
