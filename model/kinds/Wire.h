#pragma once

#include "model/kinds/Kind.h"
#include "model/kinds/Mark.h"

namespace sw {

enum class Health { Ready, Busy, Failed, Leaving, Gone };

/// An object as the cloud holds it, in the file's terms.
struct RemoteObject {
    QString kind;
    QString id;
    Value::Map attributes; ///< Fields and attributes, without our mark.
    std::optional<Mark> mark;
    Health health = Health::Ready;
    QString status; ///< The cloud's own words: "BUILD (spawning)".
    QString fault;
    QStringList supports; ///< IDs of objects that it cannot outlive and that its fields do not name.
    bool mayHoldData = false;
    QJsonObject json;

    /// What a lookup by name compares. A floating IP has only its address.
    QString name() const { return attributes.value(kind == u"floating_ip" ? "address" : "name").asString(); }
    /// In ISO 8601, or empty.
    QString createdAt() const { return json["created_at"].toString(json["created"].toString()); }
};

RemoteObject decodeObject(const Kind &kind, const QJsonObject &json);

/// The inside of a request's envelope. Catalog fields are sent as the IDs in `pins`.
QJsonObject encodeFields(const Kind &kind, const Value::Map &fields, const Value::Map &pins,
                         int microversion);

/// One item of a server's `networks` attribute, from the attributes of its port.
Value networkAttribute(const Value &networkName, const Value &port);

/// Where a kind's mark goes on a cloud with this microversion.
Identity identityOn(const Kind &kind, int microversion);
/// Adds the mark to a create's body.
void addMark(const Kind &kind, const Mark &mark, int microversion, QJsonObject &body);
/// Puts the mark back into those parts of an update's body that would overwrite it.
void keepMark(const Kind &kind, const Mark &mark, int microversion, QJsonObject &body);

} // namespace sw
