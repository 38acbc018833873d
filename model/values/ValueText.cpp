#include "model/values/ValueText.h"

#include "model/Translation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace sw {

QString numberText(double number)
{
    return number == 0 ? QStringLiteral("0") : QString::number(number, 'f', QLocale::FloatingPointShortest);
}

std::optional<double> parseNumber(const QString &text)
{
    static const QRegularExpression decimal(R"(\A[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?\z)");
    bool ok = false;
    const double number = text.toDouble(&ok);
    if (!ok || !std::isfinite(number) || !decimal.match(text).hasMatch())
        return std::nullopt;
    return number;
}

std::optional<QString> scalarText(const Value &value)
{
    if (value.isString())
        return value.asString();
    if (value.isNumber())
        return numberText(value.asNumber());
    if (value.isBool())
        return QString(value.asBool() ? "true" : "false");
    return std::nullopt;
}

QString typeDescription(const Value &value)
{
    switch (value.type()) {
    case Value::Type::Null:
        return Tr::tr("null");
    case Value::Type::Unknown:
        return Tr::tr("a value that is not known yet");
    case Value::Type::Bool:
        return Tr::tr("true or false");
    case Value::Type::Number:
        return Tr::tr("a number");
    case Value::Type::String:
        return Tr::tr("text");
    case Value::Type::List:
        return Tr::tr("a list");
    case Value::Type::Map:
        break;
    }
    return value.resourceAddress().isEmpty() ? Tr::tr("a map") : Tr::tr("a resource");
}

QString displayText(const Value &value)
{
    if (value.marks().sensitive)
        return sensitivePlaceholder;
    if (value.isUnknown())
        return unknownPlaceholder;
    QStringList parts;
    if (value.isList()) {
        for (const Value &item : value.asList())
            parts += displayText(item);
        return '[' + parts.join(", ") + ']';
    }
    if (value.isMap()) {
        for (auto it = value.asMap().cbegin(); it != value.asMap().cend(); ++it)
            parts += it.key() + ": " + displayText(*it);
        return '{' + parts.join(", ") + '}';
    }
    return value.isNumber() ? numberText(value.asNumber()) : QString::fromUtf8(jsonText(toJson(value)));
}

QJsonValue toJson(const Value &value)
{
    if (value.marks().sensitive)
        return sensitivePlaceholder;
    switch (value.type()) {
    case Value::Type::Null:
        return {};
    case Value::Type::Unknown:
        return unknownPlaceholder;
    case Value::Type::Bool:
        return value.asBool();
    case Value::Type::Number:
        return value.asNumber();
    case Value::Type::String:
        return value.asString();
    case Value::Type::List: {
        QJsonArray items;
        for (const Value &item : value.asList())
            items += toJson(item);
        return items;
    }
    case Value::Type::Map:
        break;
    }
    QJsonObject entries;
    for (auto it = value.asMap().cbegin(); it != value.asMap().cend(); ++it)
        entries.insert(it.key(), toJson(*it));
    return entries;
}

Value fromJson(const QJsonValue &json)
{
    if (json.isBool())
        return json.toBool();
    if (json.isDouble())
        return json.toDouble();
    if (json.isString())
        return json.toString();
    if (json.isArray()) {
        Value::List items;
        const QJsonArray array = json.toArray();
        for (const auto &item : array)
            items += fromJson(item);
        return items;
    }
    if (json.isObject()) {
        Value::Map entries;
        const QJsonObject object = json.toObject();
        for (auto it = object.begin(); it != object.end(); ++it)
            entries.insert(it.key(), fromJson(it.value()));
        return entries;
    }
    return {};
}

QByteArray jsonText(const QJsonValue &json)
{
    // QJsonDocument writes only arrays and objects.
    QJsonArray wrapper;
    wrapper.append(json);
    return QJsonDocument(wrapper).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

} // namespace sw
