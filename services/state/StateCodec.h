#pragma once

#include "model/plan/State.h"
#include "services/exchange/Reports.h"
#include "services/secrets/DataKey.h"

#include <QJsonArray>

namespace sw {

/// Turns what the state holds into JSON and back. A sensitive value becomes `{"$secret": CIPHERTEXT}`.
/// Without a key, secrets are read as sensitive nulls and cannot be written.
class StateCodec {
public:
    explicit StateCodec(const DataKey *key) : m_key(key) {}

    QJsonValue write(const Value &value);
    QJsonObject write(const Record &record);
    QJsonObject write(const Intent &intent);
    QJsonArray write(const QList<Output> &outputs);

    Value readValue(const QJsonValue &json);
    Record readRecord(const QJsonObject &json);
    Intent readIntent(const QJsonObject &json);
    QList<Output> readOutputs(const QJsonArray &json);

    /// What went wrong in any call so far.
    const Diagnostics &problems() const { return m_problems; }
    bool metSecrets() const { return m_metSecrets; }

private:
    const DataKey *m_key;
    Diagnostics m_problems;
    bool m_metSecrets = false;
};

} // namespace sw
