#include "model/values/Cidr.h"

#include <QStringList>

#include <algorithm>

namespace sw {
namespace {

constexpr int ipv6Groups = 8;
constexpr qsizetype longestAddress = 45;

/// Leading zeros are refused, since some programs read them as octal.
std::optional<int> smallDecimal(const QString &text, int largest)
{
    const int number = text.toInt();
    if (number < 0 || number > largest || QString::number(number) != text)
        return std::nullopt;
    return number;
}

std::optional<QByteArray> dottedBytes(const QString &text)
{
    QByteArray bytes;
    for (const QString &part : text.split('.')) {
        const auto number = smallDecimal(part, 255);
        if (!number)
            return std::nullopt;
        bytes += char(*number);
    }
    return bytes.size() == 4 ? std::optional(bytes) : std::nullopt;
}

std::optional<QByteArray> groupBytes(const QString &text, bool mayEndDotted)
{
    QByteArray bytes;
    const QStringList groups = text.isEmpty() ? QStringList() : text.split(':');
    for (const QString &group : groups) {
        if (mayEndDotted && &group == &groups.last() && group.contains('.')) {
            const auto tail = dottedBytes(group);
            return tail ? std::optional<QByteArray>(bytes + *tail) : std::nullopt;
        }
        const QByteArray digits = group.toLatin1().toLower().rightJustified(4, '0');
        const QByteArray pair = QByteArray::fromHex(digits);
        if (group.isEmpty() || pair.size() != 2 || pair.toHex() != digits)
            return std::nullopt;
        bytes += pair;
    }
    return bytes;
}

std::optional<QByteArray> colonBytes(const QString &text)
{
    const qsizetype gap = text.indexOf("::");
    if (gap < 0) {
        const auto bytes = groupBytes(text, true);
        return bytes && bytes->size() == 16 ? bytes : std::nullopt;
    }
    const auto head = groupBytes(text.left(gap), false);
    const auto tail = groupBytes(text.mid(gap + 2), true);
    if (!head || !tail || head->size() + tail->size() > 14)
        return std::nullopt;
    return head->leftJustified(16 - tail->size(), '\0') + *tail;
}

QString dottedText(const IpAddress &address, int first)
{
    QStringList parts;
    for (int i = first; i < first + 4; ++i)
        parts += QString::number(address.bytes[i]);
    return parts.join('.');
}

void setAddressBit(IpAddress &address, int position, bool on)
{
    const int mask = 0x80 >> (position % 8);
    quint8 &byte = address.bytes[position / 8];
    byte = on ? byte | mask : byte & ~mask;
}

/// Writes the bits [first, last) in two's complement, which makes a negative number count from the end.
std::optional<IpAddress> withNumber(IpAddress address, int first, int last, qint64 number)
{
    constexpr int signBit = 63;
    const int width = last - first;
    if (width < signBit && (number < 0 ? ~number : number) >> width != 0)
        return std::nullopt;
    for (int bit = 0; bit < width; ++bit)
        setAddressBit(address, last - 1 - bit, (number >> std::min(bit, signBit)) & 1);
    return address;
}

} // namespace

std::optional<IpAddress> IpAddress::parse(const QString &text)
{
    if (text.size() > longestAddress)
        return std::nullopt;
    IpAddress address{.version = text.contains(':') ? 6 : 4};
    const auto bytes = address.version == 6 ? colonBytes(text) : dottedBytes(text);
    if (!bytes)
        return std::nullopt;
    std::ranges::copy(*bytes, address.bytes.begin());
    return address;
}

IpAddress IpAddress::neighbour(bool after) const
{
    IpAddress result = *this;
    for (int index = bitCount() / 8 - 1; index >= 0; --index) {
        quint8 &byte = result.bytes[index];
        byte += after ? 1 : -1;
        if (byte != (after ? 0x00 : 0xff))
            break;
    }
    return result;
}

QString IpAddress::toString() const
{
    if (version == 4)
        return dottedText(*this, 0);
    QStringList groups;
    int gapEnd = 0;
    int gapLength = 0;
    for (int i = 0, zeros = 0; i < ipv6Groups; ++i) {
        const size_t at = size_t(i) * 2;
        const int group = bytes[at] << 8 | bytes[at + 1];
        groups += QString::number(group, 16);
        zeros = group == 0 ? zeros + 1 : 0;
        if (zeros > gapLength) {
            gapLength = zeros;
            gapEnd = i + 1;
        }
    }
    if (gapLength == 5 && gapEnd == 5 && groups[5] == "ffff")
        return "::ffff:" + dottedText(*this, 12);
    if (gapLength < 2)
        return groups.join(':');
    return groups.mid(0, gapEnd - gapLength).join(':') + "::" + groups.mid(gapEnd).join(':');
}

std::optional<Cidr> Cidr::parse(const QString &text)
{
    const qsizetype slash = text.indexOf('/');
    const auto address = slash < 0 ? std::nullopt : IpAddress::parse(text.left(slash));
    const auto prefix = address ? smallDecimal(text.mid(slash + 1), address->bitCount()) : std::nullopt;
    if (!prefix)
        return std::nullopt;
    return Cidr{*address, *prefix};
}

Cidr Cidr::network() const
{
    return {*host(0), prefix};
}

bool Cidr::contains(const IpAddress &other) const
{
    return other.version == address.version && Cidr{other, prefix}.network() == network();
}

bool Cidr::overlaps(const Cidr &other) const
{
    return contains(other.address) || other.contains(address);
}

std::optional<IpAddress> Cidr::host(qint64 number) const
{
    return withNumber(address, prefix, address.bitCount(), number);
}

std::optional<Cidr> Cidr::subnet(int newBits, qint64 number) const
{
    if (newBits < 0 || newBits > address.bitCount() - prefix || number < 0)
        return std::nullopt;
    const auto first = withNumber(network().address, prefix, prefix + newBits, number);
    if (!first)
        return std::nullopt;
    return Cidr{*first, prefix + newBits};
}

QString Cidr::toString() const
{
    return address.toString() + '/' + QString::number(prefix);
}

} // namespace sw
