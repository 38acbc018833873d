#include "services/local/RandomValues.h"

#include <QRandomGenerator>
#include <QUuid>

#include <algorithm>

namespace sw {
namespace {

QStringList characterClassesFor(const Value::Map &fields)
{
    const QString smallLetters = "abcdefghijklmnopqrstuvwxyz";
    if (fields.contains("characters"))
        return {fields["characters"].asString()};
    if (fields["type"] == "hex")
        return {"0123456789abcdef"};
    QStringList classes{smallLetters, "0123456789"};
    if (fields["type"] == "password")
        classes += smallLetters.toUpper();
    // Without quotes, backslash, backtick and dollar, so that it can stand within quotes in a script.
    if (fields["special"].asBool())
        classes += "#%&()*+,-./:;<=>?@[]^_{}~";
    return classes;
}

QString drawText(const Value::Map &fields)
{
    const QStringList classes = characterClassesFor(fields);
    const QList<uint> alphabet = classes.join(QString()).toUcs4();
    const auto length = qsizetype(fields["length"].asNumber());
    // Password rules ask for one of each class. Drawing again, unlike patching one in, favours none.
    const bool needsEachClass = fields["type"] == "password" && length >= classes.size();
    for (;;) {
        QString text;
        for (qsizetype index = 0; index < length; ++index)
            text +=
                QStringView(QChar::fromUcs4(alphabet[QRandomGenerator::system()->bounded(alphabet.size())]));
        const auto isPresent = [&](const QString &members) {
            return std::ranges::any_of(text, [&](QChar character) { return members.contains(character); });
        };
        if (!needsEachClass || std::ranges::all_of(classes, isPresent))
            return text;
    }
}

} // namespace

Value drawRandomValue(const Value::Map &fields)
{
    if (fields["type"] == "uuid")
        return QUuid::createUuid().toString(QUuid::WithoutBraces);
    if (fields["type"] == "integer")
        return double(QRandomGenerator::system()->bounded(qint64(fields["min"].asNumber()),
                                                          qint64(fields["max"].asNumber()) + 1));
    return drawText(fields);
}

} // namespace sw
