#include "model/Translation.h"
#include "model/expressions/Conversions.h"
#include "model/expressions/Invocation.h"
#include "model/expressions/functions/Format.h"

#include <QTextBoundaryFinder>

#include <algorithm>

namespace sw::language {
namespace {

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
    return call.newText(call.text(0).trimmed());
}

Value callChomp(Invocation &call)
{
    const QString text = call.text(0);
    QStringView kept = text;
    while (kept.endsWith('\n') || kept.endsWith('\r'))
        kept.chop(1);
    return call.newText(kept);
}

Value callStartswith(Invocation &call)
{
    return call.text(0).startsWith(call.text(1)) || call.text(1).isEmpty();
}

Value callEndswith(Invocation &call)
{
    return call.text(0).endsWith(call.text(1)) || call.text(1).isEmpty();
}

Value callStrcontains(Invocation &call)
{
    return call.text(0).contains(call.text(1)) || call.text(1).isEmpty();
}

Value callTrimprefix(Invocation &call)
{
    return call.newText(call.text(0).mid(callStartswith(call).asBool() ? call.text(1).size() : 0));
}

Value callTrimsuffix(Invocation &call)
{
    return call.newText(call.text(0).chopped(callEndswith(call).asBool() ? call.text(1).size() : 0));
}

Value callTrim(Invocation &call)
{
    const std::u32string text = call.text(0).toStdU32String();
    const std::u32string cut = call.text(1).toStdU32String();
    call.meter.scan(qint64(text.size()) * qint64(cut.size() / 32 + 1));
    const size_t first = text.find_first_not_of(cut);
    if (first == std::u32string::npos)
        return "";
    return call.newText(
        QString::fromStdU32String(text.substr(first, text.find_last_not_of(cut) - first + 1)));
}

Value callIndent(Invocation &call)
{
    if (call.integer(0) < 0)
        failArgument(Tr::tr("The number of spaces is negative"), Tr::tr("Give 0 or more."));
    TextBuilder out(call.meter);
    const QString text = call.text(1);
    qsizetype copied = 0;
    for (qsizetype end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', copied)) {
        out.add(QStringView(text).sliced(copied, end + 1 - copied));
        out.pad(call.integer(0), ' ');
        copied = end + 1;
    }
    out.add(QStringView(text).sliced(copied));
    return out.value();
}

Value callTitle(Invocation &call)
{
    QString changed;
    bool startsWord = true;
    for (const char32_t character : call.text(0).toUcs4()) {
        changed += QStringView(QChar::fromUcs4(startsWord ? QChar::toTitleCase(character) : character));
        startsWord = character < 0x80 ? !QChar::isLetterOrNumber(character) && character != '_'
                                      : QChar::isSpace(character);
    }
    return call.newText(changed);
}

/// Where each character starts, as a reader counts them, and then the text's end.
QList<qsizetype> characterBounds(const QString &text, Meter &meter)
{
    meter.step(text.size() / 4);
    QList<qsizetype> bounds{0};
    for (QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text); finder.toNextBoundary() > 0;)
        bounds += finder.position();
    return bounds;
}

Value callSubstr(Invocation &call)
{
    const QList<qsizetype> bounds = characterBounds(call.text(0), call.meter);
    const qint64 count = bounds.size() - 1;
    const qint64 start = std::clamp<qint64>(call.integer(1) + (call.integer(1) < 0 ? count : 0), 0, count);
    const qint64 end = call.integer(2) < 0 ? count : std::min(count, start + call.integer(2));
    return call.newText(call.text(0).sliced(bounds[start], bounds[end] - bounds[start]));
}

Value callStrrev(Invocation &call)
{
    const QString text = call.text(0);
    const QList<qsizetype> bounds = characterBounds(text, call.meter);
    TextBuilder out(call.meter);
    for (qsizetype index = bounds.size() - 1; index > 0; --index)
        out.add(QStringView(text).sliced(bounds[index - 1], bounds[index] - bounds[index - 1]));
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

} // namespace

QList<Function> textFunctions()
{
    const Parameter text{"text", Takes::Text};
    const Parameter separator{"separator", Takes::Text};
    const Parameter pattern{"pattern", Takes::Text};
    return {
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
        {"lower", {text}, callChangeCase<false>, QT_TRANSLATE_NOOP("Functions", "The text in lower case.")},
        {"chomp",
         {text},
         callChomp,
         QT_TRANSLATE_NOOP("Functions", "The text without line ends at its end.")},
        {"endswith",
         {text, {"suffix", Takes::Text}},
         callEndswith,
         QT_TRANSLATE_NOOP("Functions", "Whether the text ends so.")},
        {"indent",
         {{"spaces", Takes::Integer}, text},
         callIndent,
         QT_TRANSLATE_NOOP("Functions", "The text with each line but the first indented.")},
        {"startswith",
         {text, {"prefix", Takes::Text}},
         callStartswith,
         QT_TRANSLATE_NOOP("Functions", "Whether the text starts so.")},
        {"strcontains",
         {text, {"part", Takes::Text}},
         callStrcontains,
         QT_TRANSLATE_NOOP("Functions", "Whether the text holds the part.")},
        {"strrev", {text}, callStrrev, QT_TRANSLATE_NOOP("Functions", "The characters in reverse order.")},
        {"substr",
         {text, {"offset", Takes::Integer}, {"length", Takes::Integer}},
         callSubstr,
         QT_TRANSLATE_NOOP(
             "Functions",
             "Some characters; a negative offset counts from the end, and a length of -1 takes the rest.")},
        {"title", {text}, callTitle, QT_TRANSLATE_NOOP("Functions", "The text with each word capitalised.")},
        {"trim",
         {text, {"characters", Takes::Text}},
         callTrim,
         QT_TRANSLATE_NOOP("Functions", "The text without these characters at its ends.")},
        {"trimprefix",
         {text, {"prefix", Takes::Text}},
         callTrimprefix,
         QT_TRANSLATE_NOOP("Functions", "The text without the prefix, if it has it.")},
        {"trimsuffix",
         {text, {"suffix", Takes::Text}},
         callTrimsuffix,
         QT_TRANSLATE_NOOP("Functions", "The text without the suffix, if it has it.")},
        {"trimspace",
         {text},
         callTrimspace,
         QT_TRANSLATE_NOOP("Functions", "The text without blank space at its ends.")},
        {"upper", {text}, callChangeCase<true>, QT_TRANSLATE_NOOP("Functions", "The text in upper case.")},
    };
}

} // namespace sw::language
