#pragma once

#include "model/convert/SourceYaml.h"
#include "model/convert/heat/Term.h"
#include "model/convert/heat/Types.h"

#include <QHash>

#include <map>

namespace sw::convert::heat {

struct Sheet;

/// All of one import.
struct Import {
    Draft draft;
    SourceReader read;
    QHash<QString, YamlPtr> values;   ///< From environments, for the outermost template's parameters.
    QHash<QString, YamlPtr> defaults; ///< For those of all templates.
    QMap<QString, QString> registry;  ///< By a type, another type or a template's path.
    std::map<QString, std::unique_ptr<Sheet>> sheets;
    QStringList open; ///< The templates that lead to the one being read.
    qint64 steps = 0;
};

struct Parameter {
    QString key;
    Term::Type type = Term::Type::Text;
    std::optional<Node> fallback;
    bool splitsText = false; ///< Text that it is given is split at commas.
};

/// What is known of a resource before any is converted, since they may come in any order.
struct Declared {
    enum class Role {
        Object,
        Module,
        Local, ///< A configuration or a value.
        Deployment,
        Gateway, ///< Becomes a field of its router.
        WaitHandle,
        Nothing,
        LeftOut
    };

    Role role = Role::LeftOut;
    QString name;
    QString key;  ///< For a gateway, the name of its router.
    QString type; ///< For a group, that of its members, as are `properties`.
    YamlPtr definition;
    YamlPtr properties;
    SourceLocation place;
    QString comment;
    QString groupType; ///< Empty unless it is a group.
    const HeatType *heatType = nullptr;
    const Sheet *module = nullptr;
    QString why; ///< For LeftOut.

    bool isGroup() const { return !groupType.isEmpty(); }
    YamlPtr condition() const { return child(definition, "condition"); }
};

/// One template, and the file that it becomes.
struct Sheet {
    Import &import;
    DraftFile &file;
    QString path;
    YamlPtr root;
    QString version; ///< As a date.
    QHash<QString, Parameter> parameters;
    QHash<QString, QString> conditions; ///< Their locals.
    QHash<QString, Declared> resources;
    QHash<QString, QString> outputs;
    QStringList keys;   ///< Of resources, taken so far.
    QStringList locals; ///< Likewise.
    QString network;    ///< The variable for servers whose network Nova would have picked, if there are any.

    QString newKey(const QString &wanted) { return keys.emplace_back(freeKey(wanted, keys)); }
    QString newLocal(const QString &wanted) { return locals.emplace_back(freeKey(wanted, locals)); }
    /// The code of `network`, which is declared on first use.
    QString networkVariable();
    /// A path as the template has it, from the working folder. It throws for a URL.
    QString pathOf(const QString &written) const;
};

/// Converts a nested template, once. It throws if that cannot be done.
const Sheet &nestedSheet(Import &import, const QString &path);
void convertParameters(Sheet &sheet);
void declareResources(Sheet &sheet);
void convertResources(Sheet &sheet);

} // namespace sw::convert::heat
