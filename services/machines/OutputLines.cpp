#include "services/machines/OutputLines.h"

#include "services/machines/TerminalCodes.h"

#include <algorithm>

namespace sw {
namespace {

constexpr qsizetype longestShownLine = 4096;
/// Held back from a line that is cut, so that a secret across the cut is still found whole.
constexpr qsizetype heldBack = 65536;

QStringList inPieces(const QString &text)
{
    QStringList lines;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        for (qsizetype from = 0; from == 0 || from < line.size(); from += longestShownLine)
            lines += line.mid(from, longestShownLine).toString();
    }
    return lines;
}

} // namespace

QString OutputLines::cleaned(const QString &text) const
{
    const bool hasCodes = std::ranges::any_of(text, [](QChar c) {
        const char16_t code = c.unicode();
        return (code < 0x20 && code != u'\n' && code != u'\t') || (code >= 0x7f && code < 0xa0);
    });
    const QString plain = m_redactor->clean(text);
    return hasCodes ? m_redactor->clean(withoutTerminalCodes(plain)) : plain;
}

QStringList OutputLines::add(QByteArrayView bytes)
{
    const QString added = m_decoder.decode(bytes);
    m_pending += added;
    if (added.contains(u'\n')) {
        const qsizetype end = m_pending.lastIndexOf(u'\n');
        const QString whole = m_pending.first(end);
        m_pending.remove(0, end + 1);
        return inPieces(cleaned(whole.endsWith(u'\r') ? whole.chopped(1) : whole));
    }
    if (m_pending.size() < 2 * heldBack)
        return {};
    const QString whole = cleaned(m_pending);
    m_pending = whole.right(heldBack);
    return whole.size() > heldBack ? inPieces(whole.chopped(heldBack)) : QStringList();
}

QStringList OutputLines::finish()
{
    return m_pending.isEmpty() ? QStringList() : inPieces(cleaned(std::exchange(m_pending, {})));
}

} // namespace sw
