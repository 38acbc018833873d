#include "model/expressions/functions/Format.h"

#include "model/Translation.h"
#include "model/expressions/Conversions.h"
#include "model/expressions/Cursor.h"
#include "model/expressions/Invocation.h"
#include "model/values/ValueText.h"

#include <QLocale>
#include <QTextBoundaryFinder>

#include <algorithm>
#include <cmath>

namespace sw::language {
namespace {

constexpr qint64 mostDecimals = 1000;
constexpr qint64 stepsPerVerb = 10;

/// One `%[flags][width][.precision][[n]]letter`.
struct Verb {
    QString flags;
    qint64 width = 0;
    qint64 precision = -1;
    std::optional<qint64> position;
    QChar letter;
};

[[noreturn]] void failPattern(const QString &message)
{
    failArgument(
        message,
        Tr::tr("Give one value for each verb, such as %s, %d, %f or %v. Write a percent sign as %%."));
}

qint64 takeCount(Cursor &cursor)
{
    const QStringView digits = cursor.takeDigits();
    return digits.size() > 12 ? limits::resultWeight + 1 : digits.toLongLong();
}

Verb takeVerb(Cursor &cursor)
{
    Verb verb;
    for (; QStringView(u"+-# 0").contains(cursor.peek()); cursor.moveTo(cursor.position() + 1))
        verb.flags += cursor.peek();
    verb.width = takeCount(cursor);
    if (cursor.take(u"."))
        verb.precision = takeCount(cursor);
    if (cursor.take(u"["))
        verb.position = takeCount(cursor);
    if ((verb.position && !cursor.take(u"]")) || !QStringView(u"vtsqbdoxXeEfgG").contains(cursor.peek()))
        failPattern(Tr::tr("The format has a verb that is not valid"));
    verb.letter = cursor.peek();
    cursor.moveTo(cursor.position() + 1);
    return verb;
}

void writeJsonString(const QString &text, TextBuilder &json)
{
    json.add(u"\"");
    qsizetype copied = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char16_t unit = text[at].unicode();
        if (unit >= ' ' && !QStringView(u"\"\\<>&\u2028\u2029").contains(QChar(unit)))
            continue;
        json.add(QStringView(text).sliced(copied, at - copied));
        const qsizetype simple = QStringView(u"\"\\\n\r\t").indexOf(QChar(unit));
        json.add(simple < 0 ? QStringLiteral("\\u%1").arg(int(unit), 4, 16, QChar('0'))
                            : QStringLiteral("\\") + QStringView(u"\"\\nrt")[simple]);
        copied = at + 1;
    }
    json.add(QStringView(text).sliced(copied));
    json.add(u"\"");
}

void writeJson(const Value &value, TextBuilder &json)
{
    if (value.isString()) {
        writeJsonString(value.asString(), json);
    } else if (value.isList() || value.isMap()) {
        json.add(value.isList() ? u"[" : u"{");
        QStringView separator;
        for (const Value &item : value.asList()) {
            json.add(std::exchange(separator, u","));
            writeJson(item, json);
        }
        for (auto entry = value.asMap().cbegin(); entry != value.asMap().cend(); ++entry) {
            json.add(std::exchange(separator, u","));
            writeJsonString(entry.key(), json);
            json.add(u":");
            writeJson(*entry, json);
        }
        json.add(value.isList() ? u"]" : u"}");
    } else {
        json.add(scalarText(value).value_or("null"));
    }
}

QString firstCharacters(const QString &text, qint64 count)
{
    if (count < 0 || count >= text.size())
        return text;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    for (qint64 i = 0; i < count; ++i)
        finder.toNextBoundary();
    return text.left(finder.position());
}

QString unsignedDigits(const Verb &verb, const Value &value)
{
    if (verb.precision > mostDecimals)
        failPattern(Tr::tr("The format asks for more than %1 digits").arg(mostDecimals));
    const char letter = verb.letter.toLower().toLatin1();
    if (letter == 'e' || letter == 'f' || letter == 'g') {
        const int usual = letter == 'g' ? QLocale::FloatingPointShortest : 6;
        return QString::number(std::abs(numberOf(value)), letter,
                               verb.precision < 0 ? usual : int(verb.precision));
    }
    const int base = letter == 'b' ? 2 : letter == 'o' ? 8 : letter == 'x' ? 16 : 10;
    const QString prefix = !verb.flags.contains('#') || base == 10 ? ""
                           : base == 2                             ? "0b"
                           : base == 8                             ? "0"
                                                                   : "0x";
    return prefix + QString::number(std::abs(integerOf(value)), base).rightJustified(verb.precision, '0');
}

QString wordsFor(const Verb &verb, const Value &value, Meter &meter)
{
    if (verb.letter == 't')
        return textOf(boolOf(value));
    if (verb.letter == 'v')
        return value.isString() && !verb.flags.contains('#') ? value.asString()
                                                             : encodeJson(value, meter).asString();
    meter.scan(value.weight());
    const QString text = firstCharacters(textOf(value), verb.precision);
    return verb.letter == 'q' ? encodeJson(text, meter).asString() : text;
}

void writeVerb(const Verb &verb, const Value &value, TextBuilder &out, Meter &meter)
{
    QString sign;
    QString text;
    if (QStringView(u"vtsq").contains(verb.letter)) {
        text = wordsFor(verb, value, meter);
    } else {
        text = verb.letter.isUpper() ? unsignedDigits(verb, value).toUpper() : unsignedDigits(verb, value);
        sign = numberOf(value) < 0        ? "-"
               : verb.flags.contains('+') ? "+"
               : verb.flags.contains(' ') ? " "
                                          : "";
    }
    const qint64 room = verb.width == 0 ? 0 : verb.width - sign.size() - characterCount(text);
    const bool left = verb.flags.contains('-');
    const bool zeros = !left && verb.flags.contains('0');
    out.pad(left || zeros ? 0 : room, ' ');
    out.add(sign);
    out.pad(zeros ? room : 0, '0');
    out.add(text);
    out.pad(left ? room : 0, ' ');
}

} // namespace

qsizetype characterCount(const QString &text)
{
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    qsizetype count = 0;
    while (finder.toNextBoundary() > 0)
        ++count;
    return count;
}

Value formatText(const QString &pattern, const Value::List &arguments, Meter &meter)
{
    TextBuilder out(meter);
    Cursor cursor(pattern);
    qint64 next = 1;
    qint64 highest = 0;
    meter.scan(pattern.size());
    while (!cursor.atEnd()) {
        if (cursor.take(u"%%")) {
            out.add(u"%");
        } else if (cursor.take(u"%")) {
            meter.step(stepsPerVerb);
            const Verb verb = takeVerb(cursor);
            next = verb.position.value_or(next);
            if (next < 1 || next > arguments.size())
                failPattern(Tr::tr("The format has more verbs than there are values"));
            highest = std::max(highest, next);
            writeVerb(verb, arguments[next++ - 1], out, meter);
        } else {
            const QStringView plain = cursor.rest().left(cursor.rest().indexOf('%'));
            out.add(plain);
            cursor.take(plain);
        }
    }
    if (highest < arguments.size())
        failPattern(Tr::tr("The format has fewer verbs than there are values"));
    return out.value();
}

Value encodeJson(const Value &value, Meter &meter)
{
    TextBuilder json(meter);
    writeJson(value, json);
    return json.value();
}

} // namespace sw::language
