#pragma once

#include "model/edit/YamlPath.h"

namespace sw {

/// Changes YAML text by small replacements that leave comments, order and quoting alone. Each change is
/// parsed again, and refused unless it did exactly what was meant; a refusal leaves the text as it was.
/// Text values are written as given, so `${...}` stays an expression, and are quoted where they need it.
class YamlEditor {
public:
    /// Line ends are "\n". `tree`, if given, is this text's and saves a parse. Modules are looked for
    /// beside `file`.
    explicit YamlEditor(QString text, YamlPtr tree = {}, QString file = {});

    const QString &file() const { return m_file; }
    const QString &text() const { return m_text; }
    /// Null if the text is not well-formed; then every change is refused.
    const YamlPtr &tree() const { return m_tree; }

    /// Replaces the value or adds the entry, with any maps on the way to it.
    Status set(const YamlPath &path, const Value &value);
    /// Adds an item to a list. It makes the list if there is none, or only a single value.
    Status append(const YamlPath &list, const Value &item);
    /// Removes an entry or an item. One that is not there is no error.
    Status remove(const YamlPath &path);
    Status renameKey(const YamlPath &path, const QString &key);

private:
    QString m_text;
    YamlPtr m_tree;
    QString m_file;
};

} // namespace sw
