#pragma once

#include "model/diagnostics/Diagnostic.h"
#include "model/kinds/Effect.h"
#include "model/values/Value.h"

#include <optional>
#include <vector>

namespace sw {

enum class FieldType {
    Text,
    Integer,
    Bool,
    Address,
    Cidr, ///< A bare address stands for itself alone.
    TextMap,
    UserData,  ///< Text, or a map that is written out as cloud-config.
    Reference, ///< A resource of the kind `target`. Its value is the ID.
    Catalog,   ///< A name or ID in the cloud's catalog `target`, pinned per object.
    Record,    ///< A map with `fields`.
    Any,       ///< Taken as it is.
};

enum class Plurality { One, List, Set };

enum class FieldRole {
    Live,      ///< Compared with what the cloud holds, so drift shows.
    WriteOnly, ///< Compared with what was last applied: the cloud hides it, or may change it for good
               ///< reasons.
    Local,     ///< Only read by the kind's hooks, which turn it into other fields.
    Shorthand, ///< Each item becomes a resource of the kind `shorthand`.
};

enum class OnChange { Update, Replace, Ignore };

struct Impact {
    OnChange onChange = OnChange::Update;
    Effect effect = Effect::None;
};

/// One key of a resource. Validation, diff, the wire format and the reference docs all read these.
struct Field {
    QString key;
    QString wire; ///< The API's name, where that differs. `noWire` leaves it to hooks and drivers.
    FieldType type = FieldType::Text;
    Plurality plurality = Plurality::One;
    QString target;
    bool orHost = false; ///< A reference to a server that takes a host as well.
    bool required = false;
    FieldRole role = FieldRole::Live;
    OnChange onChange = OnChange::Update;
    Effect effect = Effect::None; ///< Of an update. A replacement has its kind's.
    /// Where the impact depends on the values. `applied` is what the last apply asked for.
    Impact (*judge)(const Value &before, const Value &after, const Value &applied) = nullptr;
    /// What taking the field out of the file resets it to. Without this, it stays as it is.
    /// For a reference, text is a name to look up.
    std::optional<Value> cleared;
    bool cloudDefault = false; ///< When it is left out, the cloud chooses.
    bool shared = false;       ///< Others may add entries, which are neither drift nor removed.
    bool internal = false;     ///< Set by hooks, not in the file.
    bool perHost = false;      ///< Evaluated for each of the resource's parts, with its host as `self`.
    bool multiline = false;    ///< Text such as a script.
    bool anyCase = false;      ///< It may be written in any case, and is read as capitals.
    bool localPath = false;    ///< A path on this machine. A module's is made relative to the stack's folder.
    QStringList choices;
    int minimum = 0;
    int maximum = 0; ///< The largest number or longest text; 0 for no limit.
    std::vector<Field> fields;
    QString bareKey; ///< For a record: the field that an item stands for when it is not a map of fields.
    QString shorthand;
    const char *help = "";

    QString wireName() const { return wire.isEmpty() ? key : wire; }
    bool isList() const { return plurality != Plurality::One; }
    bool takes(const QString &kind) const { return kind == target || (orHost && kind == u"host"); }
};

inline constexpr const char *noWire = "-";

const Field *findField(const std::vector<Field> &fields, const QString &key);
/// The keys that a file may use.
QStringList fieldKeys(const std::vector<Field> &fields);
/// The `help` of a kind, a field or an attribute, in the user's language.
QString helpText(const char *help);

} // namespace sw
