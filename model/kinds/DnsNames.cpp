#include "model/kinds/DnsNames.h"

#include "model/values/Cidr.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace sw {
namespace {

/// Designate takes 255 bytes for each string of a TXT record, quotes included. Longer text becomes several.
QString quotedDnsText(const QString &text)
{
    constexpr qsizetype longestString = 253;
    if (text.size() >= 2 && text.startsWith('"') && text.endsWith('"'))
        return text;
    QStringList strings{QString()};
    for (const char32_t code : text.toUcs4()) {
        const QString character = (code == '"' || code == '\\' ? "\\" : "") + QString::fromUcs4(&code, 1);
        if ((strings.last() + character).toUtf8().size() > longestString)
            strings += QString();
        strings.last() += character;
    }
    return '"' + strings.join("\" \"") + '"';
}

} // namespace

QString completeDnsName(const QString &name)
{
    QStringList labels = name.trimmed().toLower().split('.');
    for (QString &label : labels) {
        if (std::ranges::any_of(label, [](QChar c) { return c.unicode() > 127; }))
            label = QString::fromLatin1(QUrl::toAce(label));
    }
    const QString joined = labels.join('.');
    return joined.endsWith('.') ? joined : joined + '.';
}

bool isDnsName(const QString &complete)
{
    static const QRegularExpression form(R"(\A(\*\.)?([a-z0-9_/-]{1,63}\.)+\z)");
    return complete.size() <= 255 && form.match(complete).hasMatch();
}

QString canonicalDnsRecord(const QString &type, const QString &data, const QString &zone)
{
    if (type == "TXT" || type == "SPF")
        return quotedDnsText(data);
    if (const auto address = IpAddress::parse(data.trimmed()); address && (type == "A" || type == "AAAA"))
        return address->toString();
    if (!QStringList{"CNAME", "NS", "PTR", "MX", "SRV"}.contains(type))
        return type == "SSHFP" ? data.simplified().toLower() : data.trimmed();
    QStringList words = data.simplified().split(' ');
    QString &host = words.last();
    host = host == "@" ? zone : completeDnsName(host.contains('.') ? host : host + '.' + zone);
    return words.join(' ');
}

Value dnsLookupQuery(const Value &query)
{
    if (query.isString())
        return query.asString().contains('.')
                   ? Value(completeDnsName(query.asString())).withMarks(query.marks())
                   : query;
    Value::Map filters = query.asMap();
    if (filters.value("name").isString())
        filters["name"] = completeDnsName(filters["name"].asString());
    return Value(filters).withMarks(query.marks());
}

} // namespace sw
