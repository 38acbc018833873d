#pragma once

#include "gui/inspector/properties/Property.h"
#include "model/kinds/Field.h"

#include <QSet>

namespace sw {

/// What the user has asked to see, beyond what the file says.
struct FormChoices {
    QSet<QString> expressions;       ///< Names of properties that are being given an expression.
    int openRule = -1;               ///< The rule whose details are shown.
    QHash<QString, int> chosenSteps; ///< By the name of their list; the first if it is not here.
};

/// Makes the row for a field, and those beneath it, from the field's table and what the file holds there.
/// What does not fit the table is shown as it is written, so that it can be mended.
class PropertyBuilder {
public:
    PropertyBuilder(YamlPtr root, YamlPath entry, FormChoices choices);

    /// A known key of the map at `around`.
    Property field(const Field &field, const YamlPath &around,
                   Property::Place place = Property::Place::Field);
    /// A value of any type and shape.
    Property untyped(const Field &field, const YamlPath &path,
                     Property::Place place = Property::Place::Field);
    /// The keys of a map that are not among `known`.
    std::vector<Property> strays(const YamlPath &around, const QStringList &known, Property::Place place);

private:
    Property start(const YamlPath &path, Property::Place place, const QString &label);
    Property describe(const Field &field, const YamlPath &path, Property::Place place);
    Property adder(const Property &group, Property::Form form) const;
    void shapeOne(Property &property, const Field &field);
    void shapeList(Property &property, const Field &field);
    void shapeRecord(Property &property, const Field &field);
    void shapeRules(Property &property, const Field &field);
    void shapeSteps(Property &property, const Field &field);
    std::vector<Property> stepAction(const Field &action, const YamlPath &step);
    void shapeMap(Property &property, Syntax syntax);
    void shapeAsWritten(Property &property);
    /// Whether it is, or is about to be, an expression in place of its usual editor.
    bool takesExpression(Property &property) const;
    /// Whether there is room for another part; if not, adds a note on how many are left out.
    bool hasRoom(Property &group, qsizetype total);

    YamlPtr m_root;
    YamlPath m_entry;
    FormChoices m_choices;
    int m_rows = 0;
};

} // namespace sw
