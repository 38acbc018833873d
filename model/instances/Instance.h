#pragma once

#include "model/instances/Lookup.h"
#include "model/stack/Evaluation.h"

#include <chrono>

namespace sw {

struct Timeouts {
    std::chrono::seconds create = std::chrono::minutes(30);
    std::chrono::seconds update = std::chrono::minutes(30);
    std::chrono::seconds remove = std::chrono::minutes(10);
};

/// What every resource may say about how it is handled.
struct Lifecycle {
    bool protect = false;
    bool keep = false;
    QStringList ignored;
    Timeouts timeouts;
    QString region; ///< Empty for the stack's own.
    bool createBeforeDestroy = false;
    int rolling = 0; ///< How many members may be disrupted at a time; 0 for all.
    QString adopt;   ///< The ID of an object to take over.
};

/// Where in the file an instance comes from, so that an apply can evaluate it again.
struct Origin {
    const Block *block = nullptr;
    Member member;
    int item = -1; ///< Of a shorthand field.
    int part = -1;
};

/// One object that the file asks for: a resource's member, one of its shorthands, or one of its parts.
struct Instance {
    QString address;
    const Kind *kind = nullptr;
    Origin origin;
    SourceLocation location;
    QString label;
    QString parent; ///< Whose shorthand it is.
    QString owner;  ///< Whose part it is.
    QString defaultName;
    Lifecycle lifecycle;
    std::optional<Lookup> lookup; ///< Set for a resource that is only read.

    Value::Map fields;                     ///< References are IDs; catalog fields are as written.
    Value::Map derived;                    ///< Attributes that follow from its parts.
    QMap<QString, QString> labels;         ///< For reference fields: what people call their targets.
    QMap<QString, QStringList> references; ///< By field: the addresses of the resources that it names.
    QStringList machines;                  ///< The servers and hosts that it logs in to.
    QMap<QString, SourceLocation> catalogLocations;
    QStringList parts;
    QStringList networks;     ///< Those that it is on, for the hidden ordering.
    QStringList dependencies; ///< Addresses and barriers.
    QStringList inferred;     ///< Further addresses, from the hidden ordering.

    /// The address under which people see it.
    QString shownAddress() const { return owner.isEmpty() ? address : owner; }
};

} // namespace sw
