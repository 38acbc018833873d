#pragma once

#include <QStringList>

namespace sw::convert::heat {

/// A resource type of Heat's and the kind that it stands for. Lists have spaces between their words.
struct HeatType {
    QString name;
    QString kind;
    /// `property:field`, or one name for both. An export writes the first that a field has.
    QString properties;
    /// Properties that need no counterpart: with any value, or only as `property=value`.
    QString needless;
    /// `attribute:ours`, where Heat's is not one of the properties.
    QString attributes;

    /// Each is empty if there is none.
    QString fieldFor(const QString &property) const;
    QString propertyFor(const QString &field) const;
    QString ourAttribute(const QString &attribute) const;
    QString heatAttribute(const QString &ours) const;
};

const HeatType *findHeatType(QString name);
const HeatType *heatTypeOfKind(const QString &kind);

} // namespace sw::convert::heat
