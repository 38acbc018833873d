#include "model/yaml/EscapedPairs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace sw {

std::optional<QString> jsonWithPairsHidden(const QString &text)
{
    static const QRegularExpression pair(R"(\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})",
                                         QRegularExpression::CaseInsensitiveOption);
    // Only in JSON is every backslash within double quotes.
    if (!text.contains(u"\\u") || !text.contains(pair) || QJsonDocument::fromJson(text.toUtf8()).isNull())
        return std::nullopt;
    return QString(text).replace(pair, R"(\ufffd\ufffd)");
}

QString jsonStringValue(QStringView quoted)
{
    return QJsonDocument::fromJson('[' + quoted.toUtf8() + ']').array().at(0).toString();
}

} // namespace sw
