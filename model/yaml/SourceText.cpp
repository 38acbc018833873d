#include "model/yaml/SourceText.h"

#include <algorithm>

namespace sw {
namespace {

qsizetype countBelow(const QList<qsizetype> &sorted, qsizetype limit)
{
    return std::lower_bound(sorted.constData(), sorted.constData() + sorted.size(), limit)
           - sorted.constData();
}

} // namespace

SourceText::SourceText(QString file, QString text, QList<qsizetype> inserted)
    : m_file(std::move(file)), m_text(std::move(text)), m_inserted(std::move(inserted)), m_lineStarts{0}
{
    const char16_t *units = QStringView(m_text).utf16();
    for (qsizetype i = 0, size = m_text.size(); i < size; ++i) {
        if (units[i] == '\n') {
            m_lineStarts += i + 1;
        } else if (QChar::isHighSurrogate(units[i])) {
            m_pairCodePoints += i - m_pairOffsets.size();
            m_pairOffsets += i;
        }
    }
}

SourceLocation SourceText::location(qsizetype offset) const
{
    const auto characters = [this](qsizetype end) {
        return originalOffset(end) - countBelow(m_pairOffsets, end);
    };
    const qsizetype line = lineIndex(offset);
    return {m_file, int(line + 1), int(characters(offset) - characters(m_lineStarts[line]) + 1)};
}

qsizetype SourceText::originalOffset(qsizetype offset) const
{
    return offset - countBelow(m_inserted, offset);
}

qsizetype SourceText::offsetOfCodePoint(qsizetype index) const
{
    return std::min(index + countBelow(m_pairCodePoints, index), m_text.size());
}

QStringView SourceText::lineAt(qsizetype offset) const
{
    const qsizetype line = lineIndex(offset);
    const qsizetype end = m_lineStarts.value(line + 1, m_text.size() + 1) - 1;
    return QStringView(m_text).first(end).sliced(m_lineStarts[line]);
}

SourceText SourceText::withInserted(const QList<std::pair<qsizetype, QChar>> &insertions) const
{
    QString text;
    QList<qsizetype> offsets;
    QList<qsizetype> inserted;
    qsizetype copied = 0;
    for (const auto &[offset, character] : insertions) {
        text += QStringView(m_text).sliced(copied, offset - copied);
        copied = offset;
        offsets += offset;
        inserted += text.size();
        text += character;
    }
    text += QStringView(m_text).sliced(copied);
    for (const qsizetype earlier : m_inserted)
        inserted += earlier + countBelow(offsets, earlier + 1);
    std::ranges::sort(inserted);
    return {m_file, text, inserted};
}

qsizetype SourceText::lineIndex(qsizetype offset) const
{
    return countBelow(m_lineStarts, offset + 1) - 1;
}

} // namespace sw
