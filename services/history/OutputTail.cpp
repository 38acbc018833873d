#include "services/history/OutputTail.h"

#include <algorithm>

namespace sw {
namespace {

void trimOutput(HostOutput &output, qsizetype mostLines, qsizetype mostCharacters)
{
    qsizetype dropped = 0;
    for (qsizetype left = output.lines.size();
         left > 1 && (left > mostLines || output.characters > mostCharacters); --left)
        output.characters -= output.lines.at(dropped++).size();
    output.lines.remove(0, dropped);
    output.omitted += dropped;
}

} // namespace

void OutputTail::add(const QString &host, const QStringList &lines, Limits limits, qint64 omitted)
{
    const qsizetype index = std::ranges::find(m_hosts, host, &HostOutput::host) - m_hosts.begin();
    const bool isNew = index == m_hosts.size();
    if (isNew)
        m_hosts += {host};
    HostOutput &output = m_hosts[index];
    const qsizetype passedOver = std::max<qsizetype>(lines.size() - limits.lines, 0);
    if (omitted + passedOver > 0)
        output = {host, {}, output.total() + omitted + passedOver};
    for (qsizetype line = passedOver; line < lines.size(); ++line) {
        const QString &text = lines[line];
        output.lines += text.size() > longestLine ? text.first(longestLine - 1) + QChar(0x2026) : text;
        output.characters += output.lines.constLast().size();
    }
    const qsizetype share = limits.characters / m_hosts.size();
    trimOutput(output, limits.lines, share);
    for (qsizetype other = 0; isNew && other < index; ++other)
        trimOutput(m_hosts[other], limits.lines, share);
}

} // namespace sw
