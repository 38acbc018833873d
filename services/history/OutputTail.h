#pragma once

#include <QStringList>

namespace sw {

/// The last lines that one machine printed, with no gap among them.
struct HostOutput {
    QString host;
    QStringList lines;
    qint64 omitted = 0;       ///< How many came before them.
    qsizetype characters = 0; ///< In `lines`.

    qint64 total() const { return omitted + lines.size(); }
};

/// The end of what the commands of one resource printed, in bounded memory.
class OutputTail {
public:
    struct Limits {
        qsizetype lines = 0;      ///< For each host.
        qsizetype characters = 0; ///< Shared equally among the hosts.
    };
    static constexpr Limits whileWatched{2000, 200'000};
    static constexpr Limits inHistory{200, 32'000};
    /// A longer line is cut short.
    static constexpr qsizetype longestLine = 1000;

    /// `omitted` lines came between those that it has of this host and these.
    void add(const QString &host, const QStringList &lines, Limits limits, qint64 omitted = 0);
    /// In the order in which they first printed.
    const QList<HostOutput> &hosts() const { return m_hosts; }

private:
    QList<HostOutput> m_hosts;
};

} // namespace sw
