#pragma once

#include "services/secrets/Redactor.h"

#include <QStringDecoder>

namespace sw {

/// Turns a stream of bytes into lines that are fit to show, in bounded memory.
class OutputLines {
public:
    explicit OutputLines(const Redactor *redactor) : m_redactor(redactor) {}

    /// The lines that these bytes complete. A very long one comes in pieces.
    QStringList add(QByteArrayView bytes);
    /// What is left when the stream ends.
    QStringList finish();

private:
    QString cleaned(const QString &text) const;

    const Redactor *m_redactor;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
    QString m_pending;
};

} // namespace sw
