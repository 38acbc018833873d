#pragma once

#include <QByteArray>

#include <deque>

namespace sw::ssh {

/// How much one stage holds for the next before it stops taking more.
constexpr qsizetype bufferLimit = qsizetype(256) * 1024;

/// First in, first out, with no copying.
class ByteQueue {
public:
    qsizetype size() const { return m_size; }
    bool isEmpty() const { return m_size == 0; }
    /// The oldest bytes, though seldom all. The queue must not be empty.
    QByteArrayView front() const { return QByteArrayView(m_pieces.front()).sliced(m_used); }

    void append(const QByteArray &bytes)
    {
        if (!bytes.isEmpty())
            m_pieces.push_back(bytes);
        m_size += bytes.size();
    }
    /// At most what front() gave.
    void drop(qsizetype count)
    {
        m_size -= count;
        m_used += count;
        if (m_used == m_pieces.front().size()) {
            m_pieces.pop_front();
            m_used = 0;
        }
    }

private:
    std::deque<QByteArray> m_pieces;
    qsizetype m_used = 0;
    qsizetype m_size = 0;
};

} // namespace sw::ssh
