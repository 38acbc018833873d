#pragma once

#include "services/async/Task.h"

#include <QString>

#include <chrono>

/// The system keychain. Any thread with an event loop may await these, as long as the application's own
/// thread runs one too. Nothing falls back to plain text.
namespace sw::keychain {

/// Long enough for a person to answer the keychain's own prompt.
constexpr std::chrono::milliseconds patience = std::chrono::minutes(2);

struct Reply {
    enum class Outcome { Done, NoEntry, Unavailable };

    Outcome outcome = Outcome::Unavailable;
    QString secret; ///< What was read.
    QString cause;  ///< Why the keychain is unavailable.
};

Task<Reply> read(QString entry, std::chrono::milliseconds deadline = patience);
Task<Reply> write(QString entry, QString secret, std::chrono::milliseconds deadline = patience);
Task<Reply> remove(QString entry, std::chrono::milliseconds deadline = patience);

} // namespace sw::keychain
