#pragma once

#include "model/plan/Plan.h"

namespace sw {

/// For people and for the clipboard: text without its quotes, and secrets masked.
QString plainText(const Value &value);

/// Puts what the cloud holds into the words of a stack file.
class CloudValues {
public:
    CloudValues(const Plan &plan, Answers &answers);

    /// With keys and names in place of IDs, and with text that is never taken for an expression.
    /// Unknown if it names something that cannot be looked up.
    Value written(const Field &field, const Value &held) const;
    /// For people.
    QString shown(const Field &field, const Value &value) const;

private:
    /// Its name if that leads to it alone, else its ID.
    Value nameOf(const Field &field, const Value &held) const;

    Answers &m_answers;
    QHash<std::pair<QString, QString>, QString> m_addresses; ///< By kind and ID.
};

} // namespace sw
