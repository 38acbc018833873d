#pragma once

#include <QString>

#include <array>
#include <optional>

namespace sw {

/// An IPv4 or IPv6 address. The model has its own because it does not link QtNetwork.
struct IpAddress {
    int version = 4;
    std::array<quint8, 16> bytes{}; ///< Big-endian; IPv4 uses the first four.

    static std::optional<IpAddress> parse(const QString &text);
    int bitCount() const { return version == 4 ? 32 : 128; }
    /// The canonical spelling (RFC 5952 for IPv6).
    QString toString() const;
    /// The address after this one, or the one before.
    IpAddress neighbour(bool after) const;
    auto operator<=>(const IpAddress &) const = default;
};

struct Cidr {
    IpAddress address; ///< As written, so it may have host bits.
    int prefix = 0;

    /// Needs the "/prefix".
    static std::optional<Cidr> parse(const QString &text);
    /// The same range with its host bits cleared.
    Cidr network() const;
    bool contains(const IpAddress &other) const;
    bool overlaps(const Cidr &other) const;
    /// The address with this number in the range; negative numbers count from its end.
    std::optional<IpAddress> host(qint64 number) const;
    /// The range with this number among those that are `newBits` longer.
    std::optional<Cidr> subnet(int newBits, qint64 number) const;
    QString toString() const;
    bool operator==(const Cidr &) const = default;
};

} // namespace sw
