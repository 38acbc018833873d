#pragma once

#include "model/edit/YamlPath.h"
#include "model/kinds/Wire.h"
#include "services/exchange/Reports.h"
#include "services/exchange/StackOptions.h"

/// What is known of a deployed stack: plain data, safe to pass between threads.
namespace sw {

struct FileChange {
    YamlPath path;
    std::optional<Value> value; ///< As it is to be written. Without one, the entry or item is removed.

    bool operator==(const FileChange &) const = default;
};

/// One thing that was changed outside Stackwright, and that the next apply would undo.
struct Drift {
    QString field; ///< Empty when the whole object is gone.
    QString inFile;
    QString inCloud;
    QString obstacle; ///< Why the file cannot take it over, and what to do instead. Empty if it can.
    QList<FileChange> changes;
    QStringList removedKeys;

    bool operator==(const Drift &) const = default;
};

struct Condition {
    QString status; ///< The cloud's own words; empty for a kind that has none.
    Health health = Health::Ready;
    QString fault;

    bool operator==(const Condition &) const = default;
};

struct LiveResource {
    using Entries = QList<std::pair<QString, QString>>;

    QString address;
    QString kind;
    QString id;
    bool isShorthand = false;
    bool unfinished = false; ///< A run ended before it was seen to work, and the cloud has not been asked.
    Condition condition;
    Entries addresses;
    Entries attributes; ///< Secrets are masked.
    QStringList facts;
    QList<Drift> drift; ///< With that of its parts and shorthands.

    bool operator==(const LiveResource &) const = default;
};

struct Reading;

struct LiveStack {
    StackOptions options; ///< With the text that the drift was found in.
    Target target;
    QMap<QString, LiveResource> resources; ///< By the addresses that the file has now.
    QList<Output> outputs;
    bool secretsWithheld = true;
    QDateTime refreshedAt; ///< Invalid if all this is from the state alone.
    /// Whether the cloud differs from the last apply, so that any edit may change the drift.
    bool departed = false;
    std::shared_ptr<const Reading> reading;
};

} // namespace sw
