#include "model/kinds/Mark.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QUrl>

namespace sw {
namespace {

constexpr int idDigits = 10;
constexpr QLatin1String markOpening("[stackwright ");

QString markDigest(const QString &text)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(idDigits);
}

// Plain ASCII survives every database collation that a cloud may have.
QString asciiOnly(const QString &text, const QByteArray &kept)
{
    return QUrl::toPercentEncoding(text, kept);
}

} // namespace

QString Mark::randomId()
{
    return QString::number(QRandomGenerator::system()->generate64(), 16)
        .rightJustified(16, '0')
        .right(idDigits);
}

QString Mark::stackDigest(const QString &stack)
{
    return markDigest(stack);
}

QString Mark::stackTag(const QString &stack)
{
    return tagPrefix + QStringLiteral("stack:") + markDigest(stack);
}

QString Mark::tokenTag() const
{
    return tagPrefix + QStringLiteral("token:") + token;
}

QString Mark::appendedTo(const QString &description, int longest) const
{
    const auto written = [&](const QString &stackPart, const QString &addressPart) {
        return description + (description.isEmpty() ? "" : " ") + markOpening + lineage + '.' + token + ' '
               + stackPart + '/' + addressPart + ']';
    };
    QString text = written(asciiOnly(stack, {}), asciiOnly(address, "[]\" /:"));
    if (text.size() > longest)
        text = written(asciiOnly(stack, {}), '#' + markDigest(address));
    if (text.size() > longest)
        text = written('#' + markDigest(stack), '#' + markDigest(address));
    return text;
}

std::optional<Mark> Mark::takeFrom(QString &description)
{
    static const QRegularExpression pattern(R"(\A([0-9a-f]+)\.([0-9a-f]+) ([^/ ]+)/(.*)\]\z)");
    for (qsizetype start = description.size(); start > 0;) {
        start = description.lastIndexOf(markOpening, start - 1);
        if (start < 0)
            break;
        const auto match = pattern.match(description.mid(start + markOpening.size()));
        if (!match.hasMatch())
            continue;
        description.truncate(start > 0 && description[start - 1] == ' ' ? start - 1 : start);
        return Mark{match.captured(1), match.captured(2),
                    QUrl::fromPercentEncoding(match.captured(3).toUtf8()),
                    QUrl::fromPercentEncoding(match.captured(4).toUtf8())};
    }
    return std::nullopt;
}

bool Mark::belongsTo(const QString &stackName) const
{
    return spellingsOf(stackName).contains(stack);
}

QStringList Mark::spellingsOf(const QString &address)
{
    return {address, '#' + markDigest(address)};
}

} // namespace sw
