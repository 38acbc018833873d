#pragma once

#include <QByteArray>
#include <QtEndian>

/// The data types of RFC 4251.
namespace sw::ssh {

inline QByteArray packNumber(quint32 number)
{
    QByteArray bytes(4, '\0');
    qToBigEndian(number, bytes.data());
    return bytes;
}

inline QByteArray packString(const QByteArray &text)
{
    return packNumber(quint32(text.size())) + text;
}

/// Past the end it gives zero or nothing, and is no longer intact.
class Unpacker {
public:
    explicit Unpacker(QByteArray bytes) : m_bytes(std::move(bytes)) {}

    QByteArray bytes(qsizetype count)
    {
        m_intact = m_intact && count >= 0 && count <= m_bytes.size() - m_position;
        return m_intact ? m_bytes.sliced(std::exchange(m_position, m_position + count), count) : QByteArray();
    }
    quint32 number()
    {
        const QByteArray four = bytes(4);
        return m_intact ? qFromBigEndian<quint32>(four.constData()) : 0;
    }
    QByteArray string() { return bytes(number()); }
    QByteArray rest() { return bytes(m_bytes.size() - m_position); }
    bool isIntact() const { return m_intact; }
    bool atEnd() const { return !m_intact || m_position == m_bytes.size(); }

private:
    QByteArray m_bytes;
    qsizetype m_position = 0;
    bool m_intact = true;
};

} // namespace sw::ssh
