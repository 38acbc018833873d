#include "model/Translation.h"
#include "model/expressions/Conversions.h"
#include "model/expressions/Failure.h"
#include "model/expressions/Format.h"
#include "model/expressions/Invocation.h"

#include <QRegularExpression>

namespace sw::language {
namespace {

constexpr qint64 stepsPerMatch = 20;
constexpr qint64 stepsPerPattern = 200;

Value newText(QStringView text, Meter &meter)
{
    TextBuilder builder(meter);
    builder.add(text);
    return builder.value();
}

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

Value callJoin(Invocation &call)
{
    TextBuilder joined(call.meter);
    QString separator;
    for (const Value &list : call.arguments.sliced(1)) {
        for (const Value &item : list.asList()) {
            joined.add(std::exchange(separator, call.text(0)));
            joined.add(textOf(item));
        }
    }
    return joined.value();
}

Value callSplit(Invocation &call)
{
    ListBuilder parts(call.meter);
    forEachPart(call.text(1), call.text(0), [&](QStringView part) { parts.add(newText(part, call.meter)); });
    return parts.value();
}

/// Each character maps to one, as in Terraform, so "ß" does not become "SS".
template <bool upper>
Value callChangeCase(Invocation &call)
{
    call.meter.allocate(call.text(0).size());
    QString changed;
    for (const char32_t character : call.text(0).toUcs4())
        changed +=
            QStringView(QChar::fromUcs4(upper ? QChar::toUpper(character) : QChar::toLower(character)));
    return changed;
}

Value callTrimspace(Invocation &call)
{
    return newText(call.text(0).trimmed(), call.meter);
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
    meter.step(stepsPerPattern + pattern.size());
    // PCRE backtracks, and its own limit would let one match take seconds.
    const QRegularExpression expression("(*LIMIT_MATCH=1000000)(*LIMIT_HEAP=65536)" + pattern);
    if (!expression.isValid() || pattern.startsWith("(*"))
        failArgument(Tr::tr("The regular expression is not valid"),
                     Tr::tr("Check its brackets and backslashes."));
    TextBuilder out(meter);
    qsizetype previousEnd = -1;
    auto matches = expression.globalMatch(text);
    while (matches.hasNext()) {
        const QRegularExpressionMatch match = matches.next();
        meter.step(stepsPerMatch);
        if (match.capturedEnd() <= previousEnd)
            continue;
        out.add(QStringView(text).first(match.capturedStart()).mid(previousEnd));
        expandReplacement(replacement, match, out, meter);
        previousEnd = match.capturedEnd();
    }
    // Qt also calls the iterator invalid once it has stepped past an empty match at the end.
    if (!matches.isValid() && previousEnd < text.size())
        throw Failure{"evaluation-too-long", Tr::tr("The regular expression takes too long to match"),
                      Tr::tr("Avoid a repetition within a repetition, such as (a+)+."), -1, true};
    out.add(QStringView(text).mid(previousEnd));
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

Value callFormat(Invocation &call)
{
    return formatText(call.text(0), call.arguments.sliced(1), call.meter);
}

Value callFormatlist(Invocation &call)
{
    const Value::List columns = call.arguments.sliced(1);
    std::optional<qsizetype> rows;
    for (const Value &column : columns) {
        if (column.isList() && rows && *rows != column.asList().size())
            failArgument(Tr::tr("The lists of formatlist() differ in length"),
                         Tr::tr("Give lists of one length."));
        if (column.isList())
            rows = column.asList().size();
    }
    ListBuilder lines(call.meter);
    for (qsizetype row = 0; row < rows.value_or(1); ++row) {
        Value::List cells;
        MarkSet marks(call.meter);
        bool known = true;
        for (const Value &column : columns) {
            cells += column.isList() ? column.asList()[row] : column;
            marks.addDeep(cells.last());
            known = known && cells.last().isKnown();
        }
        lines.add(marks.appliedTo(known ? formatText(call.text(0), cells, call.meter) : Value::unknown()));
    }
    return lines.value();
}

Value callJsonencode(Invocation &call)
{
    return encodeJson(call.arguments.at(0), call.meter);
}

Value callBase64encode(Invocation &call)
{
    const QByteArray bytes = call.text(0).toUtf8();
    Meter::checkSize(bytes.size() / 3 * 4);
    return newText(QString::fromLatin1(bytes.toBase64()), call.meter);
}

Value callFile(Invocation &call)
{
    const auto &readFile = call.evaluator.scope().readFile;
    if (!readFile)
        failArgument(Tr::tr("file() cannot be used here"), Tr::tr("Write the text itself."));
    const Result<QString> text = readFile(call.text(0));
    if (!text) {
        const Diagnostic cause = text.diagnostics().value(0);
        if (call.arguments.at(0).holdsSecret())
            throw Failure{cause.code, Tr::tr("Cannot read the file, whose path is sensitive"),
                          Tr::tr("Check the path.")};
        throw Failure{cause.code,
                      cause.location.line > 0 ? cause.location.toString() + ": " + cause.message
                                              : cause.message,
                      cause.hint};
    }
    Meter::checkSize(text->size());
    // Text that the reader keeps in a cache is shared, however many members ask for it.
    if (text->isDetached())
        call.meter.allocate(text->size());
    return *text;
}

} // namespace

QList<Function> textFunctions()
{
    const Parameter text{"text", Takes::Text};
    const Parameter separator{"separator", Takes::Text};
    const Parameter pattern{"pattern", Takes::Text};
    return {
        {"base64encode",
         {text},
         callBase64encode,
         QT_TRANSLATE_NOOP("Functions", "The text's UTF-8 bytes in Base64.")},
        {"file", {{"path", Takes::Text}}, callFile, QT_TRANSLATE_NOOP("Functions", "The text of a file.")},
        {"format",
         {pattern, {"values", Takes::Any, Reads::All, Count::Any}},
         callFormat,
         QT_TRANSLATE_NOOP("Functions", "The pattern with each verb, such as %s or %d, filled in.")},
        {"formatlist",
         {pattern, {"values", Takes::Any, Reads::Surface, Count::Any}},
         callFormatlist,
         QT_TRANSLATE_NOOP("Functions", "The pattern filled in once for each item of the lists.")},
        {"join",
         {separator, {"lists", Takes::List, Reads::All, Count::AtLeastOne}},
         callJoin,
         QT_TRANSLATE_NOOP("Functions", "The items as one text, with the separator between them.")},
        {"jsonencode",
         {{"value"}},
         callJsonencode,
         QT_TRANSLATE_NOOP("Functions", "The value as compact JSON.")},
        {"lower", {text}, callChangeCase<false>, QT_TRANSLATE_NOOP("Functions", "The text in lower case.")},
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
        {"trimspace",
         {text},
         callTrimspace,
         QT_TRANSLATE_NOOP("Functions", "The text without blank space at its ends.")},
        {"upper", {text}, callChangeCase<true>, QT_TRANSLATE_NOOP("Functions", "The text in upper case.")},
    };
}

} // namespace sw::language
