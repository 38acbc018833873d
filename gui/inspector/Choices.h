#pragma once

#include "gui/inspector/properties/Property.h"
#include "model/edit/Sketch.h"

namespace sw {

class CloudCatalog;
class StackSession;

struct Choice {
    QString text;
    QString detail;
    QString glyph;
};

/// Where the name that is being typed within an expression starts, given the text before the cursor; -1
/// outside one.
qsizetype expressionWordStart(const QString &before);

/// What the pickers offer: from the tables, the file and the cloud.
class Choices {
public:
    Choices(StackSession *session, CloudCatalog *catalog) : m_session(session), m_catalog(catalog) {}

    /// For a field of `entry`.
    QList<Choice> values(const FieldInput &input, const YamlPath &entry) const;
    /// What may stand in an expression where `word` has been typed.
    QList<Choice> words(const QString &word, const FieldInput &input, const YamlPath &entry) const;
    /// What the cloud says of a value, such as a flavor's size.
    QString detail(const FieldInput &input, const QString &text) const;

private:
    QList<Choice> references(const FieldInput &input, const YamlPath &entry, const Sketch &sketch) const;

    StackSession *m_session;
    CloudCatalog *m_catalog;
};

} // namespace sw
