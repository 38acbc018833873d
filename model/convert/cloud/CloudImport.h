#pragma once

#include "model/convert/Report.h"
#include "model/diagnostics/Result.h"
#include "model/kinds/Wire.h"

namespace sw::convert {

/// What a project holds and may use: plain data, safe to pass between threads.
struct Inventory {
    QString cloud; ///< Its name in clouds.yaml, or empty if the login came from `OS_` variables.
    QString projectId;
    QString projectName;
    QString region;
    QList<RemoteObject> objects; ///< With images, flavors, volume types and what other projects share.
    QList<Omission> unread;      ///< The kinds that the cloud offers and would not list.
    QStringList unreadKinds;     ///< Their names, and those of the kinds that it lacks.
};

/// An object that can be chosen. Its rules, ports, boot volume, listeners and records come with it.
struct Importable {
    QString kind;
    QString id;   ///< What a choice names it by. A key pair's is its name.
    QString name; ///< On one line, and maybe empty. A floating IP's is its address.
    QString summary;
    QString note;          ///< What to know before taking it, such as who else manages it.
    bool suggested = true; ///< False for what another tool or stack manages, and others that are best left.
};

struct CloudChoice {
    QStringList ids;   ///< What these need and is not among them becomes `existing`.
    QString stackName; ///< By default after the file.
    /// Those not chosen only because they are not suggested. They are reported as left out.
    QStringList passedOver;
};

QStringList importableKinds();
/// In the order of the kinds, and then by name.
QList<Importable> importables(const Inventory &inventory);
/// A stack file at `outPath` that adopts the chosen objects as they are. Fails if none is chosen.
Result<Conversion> importCloud(const Inventory &inventory, const CloudChoice &choice, const QString &outPath);

} // namespace sw::convert
