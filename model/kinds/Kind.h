#pragma once

#include "model/kinds/Field.h"
#include "model/kinds/Service.h"

#include <QJsonObject>

#include <functional>

namespace sw {

struct RemoteObject;

/// How an object is found again when the reply to its create is lost.
enum class Identity {
    Description, ///< A mark at the end of its description.
    Metadata,    ///< A mark in its metadata.
    Tags,        ///< A mark in its description and tags to filter by; metadata on old clouds.
    OneTag,      ///< A mark as one of its tags, for want of a description.
    Name,        ///< Its name, less the IDs that were there before the request.
    Natural,     ///< Its fields make its ID, so there can be only one.
};

/// Something that the cloud decides and expressions can read.
struct Attribute {
    QString key;
    QString wire;
    QString follows;  ///< The fields whose update changes it, with spaces between.
    QString onlyWith; ///< A field without which it is null.
    bool sensitive = false;
    bool generated = false; ///< A secret that we make up before the create, and keep in the memo.
    const char *help = "";
};

/// An object that belongs to one resource and is shown as part of it, such as a server's port.
struct Part {
    QString kind;
    QString field;   ///< The owner's field that asks for it.
    QString content; ///< What tells it from its siblings.
    Value::Map settings;
    /// By a field of its owner's: its own that come from that, and are ignored with it.
    QMap<QString, QStringList> inherited;
};

/// A further resource that one item of a shorthand field stands for, such as a listener's pool.
struct Offshoot {
    QString kind;
    QString field;   ///< The item's key that asks for it.
    QString content; ///< What follows the item's own content in its address.
    Value::Map settings;
    QString stemField; ///< The reference to what it grows from:
    int stem = -1;     ///< an earlier offshoot, or the item itself.
};

/// Reports a problem with one field or a place within it, such as "steps/0/timeout", or with the whole
/// resource when `field` is empty.
using Complain = std::function<void(const QString &field, Diagnostic problem)>;

/// What a table cannot say. "Settings" are checked fields whose references are still whole resources;
/// "fields" have IDs in their place. Any of either may be unknown.
struct KindHooks {
    /// Checks settings against each other, and brings them into one spelling.
    void (*normalize)(Value::Map &settings, const Complain &complain) = nullptr;
    QList<Part> (*parts)(const Value::Map &settings) = nullptr;
    /// Given the parts' values, completes the settings and returns attributes that follow from them.
    Value::Map (*assemble)(Value::Map &settings, const Value::List &parts) = nullptr;
    /// What tells a shorthand from its siblings, where its one reference does not.
    QString (*content)(const Value::Map &settings) = nullptr;
    /// Takes out of a shorthand's settings what belongs to its offshoots.
    QList<Offshoot> (*offshoots)(Value::Map &settings, const Complain &complain) = nullptr;
    /// What only one object may hold at a time. A create waits for the delete that frees its claim.
    QStringList (*claims)(const Value::Map &fields) = nullptr;
    /// Finishes a request's body. For an update, `fields` has only those that change.
    void (*encode)(const Value::Map &fields, int microversion, QJsonObject &body) = nullptr;
    void (*decode)(const QJsonObject &json, RemoteObject &object) = nullptr;
};

struct Kind {
    QString name;
    const char *help = "";
    Service service = Service::Network;
    QStringList path; ///< Empty for a link between two objects, which has a driver of its own.
    QString envelope;
    QString collection;
    bool detailedList = false; ///< Its whole objects are listed under "detail".
    Identity identity = Identity::Description;
    Effect lossEffect = Effect::None; ///< Of deleting or replacing one.
    bool immutable = false;         ///< It cannot drift, so the file is compared with what was last applied.
    bool stateless = false;         ///< Equal fields mean the same object, whatever its address.
    bool namedId = false;           ///< Its name is its ID.
    bool hasStatus = false;         ///< It is built and deleted over time, and must be watched.
    bool offCloud = false;          ///< No cloud holds it: the state alone knows it.
    bool replaceWhenFailed = false; ///< Even one that once worked.
    bool lookupOnly = false;        ///< Only the cloud's operator makes them.
    QString parentField;            ///< As a shorthand: the field that names its parent.
    QString holderField;            ///< The reference below whose path it lives. Its ID is "HOLDER/OWN".
    QString exclusiveField;         ///< A reference that no two resources of this kind may share.
    QString after;                  ///< Hidden ordering: it waits for resources of this kind on its networks.
    QStringList facts;              ///< Fields and attributes to show on its node; the first two known are.
    std::vector<Field> fields;
    std::vector<Attribute> attributes;
    KindHooks hooks;

    const Field *field(const QString &key) const { return findField(fields, key); }
    bool isLink() const { return path.isEmpty() && !offCloud; }
};

/// In a kind's path: the ID of whoever is logged in.
inline constexpr QLatin1String ownUserSegment("{user}");

/// The kinds that a file may use.
const std::vector<Kind> &resourceKinds();
const Kind *findResourceKind(const QString &name);
/// A kind that the state may hold: a resource kind, or one that exists only as a part.
const Kind *findStoredKind(const QString &name);
/// Any kind or catalog, by a name that comes from the tables.
const Kind &kindNamed(const QString &name);

/// The field of a server that asks for a part of this kind.
QString partField(const QString &kind);
/// A server's part in a sentence: "port on app", "boot volume".
QString partTitle(const QString &kind, const QString &label);

/// The address behind a reference among settings, or the name by which it was looked up.
QString referenceLabel(const Value &reference);
/// A looked-up object as a reference.
Value existingReference(const QString &label, Value::Map attributes);

} // namespace sw
