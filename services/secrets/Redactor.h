#pragma once

#include "model/diagnostics/Diagnostic.h"
#include "model/values/Value.h"

#include <set>

namespace sw {

/// Takes secrets out of text that others wrote: a service's error may quote the request.
class Redactor {
public:
    /// Learns the sensitive parts of a value.
    void learn(const Value &value, bool sensitive = false);

    bool isEmpty() const { return m_secrets.empty(); }
    QString clean(QString text) const;
    Diagnostics clean(Diagnostics diagnostics) const;

private:
    void learnText(const QString &text);

    /// Longest first, so that a secret within another leaves nothing of the outer one.
    std::set<std::pair<qsizetype, QString>, std::greater<>> m_secrets;
};

} // namespace sw
