#pragma once

#include "model/edit/YamlLayout.h"
#include "model/edit/YamlPath.h"

#include <QHash>

namespace sw::editing {

/// Where a value is to stand, and the style that is in use there.
struct Placement {
    YamlPath path;
    int indent = 0; ///< The column of its key or dash.
    bool isItem = false;
    bool inFlow = false;
    std::optional<bool> flow; ///< For a collection.
    QChar quote;              ///< For a scalar, as from quoteOf().
    int textIndent = 0;       ///< For block text: the column of its lines, or 0.
};

struct WrittenValue {
    QString head; ///< What stands on the line of the key or dash.
    QString body; ///< Whole lines that follow it.
};

/// Writes new YAML in a file's style. A plain scalar that starts with `*` is written as that alias.
struct YamlWriter {
    FileStyle style;
    bool blockText = true;
    QHash<const YamlNode *, QString> lines; ///< Entries that are written already, by their value.

    WrittenValue value(const YamlNode &node, const Placement &place) const;
    /// Whole lines in block style. The last step of the path is an entry's key.
    QString blockMember(const YamlNode &node, const Placement &place) const;
    QString flowMember(const YamlNode &node, const Placement &place) const;
    QString flow(const YamlNode &node, QChar quote = {}) const;
    QString key(const QString &text, bool inFlow, QChar quote = {}) const;

private:
    bool suitsFlow(const YamlNode &node, const Placement &place) const;
    WrittenValue block(const YamlNode &collection, const Placement &place) const;
    WrittenValue textBlock(const QString &text, const Placement &place) const;
    QString scalar(const YamlNode &node, bool inFlow, QChar quote) const;
};

/// Whether text can stand without quotes and still be read as that text, also by other YAML tools.
bool canBePlain(const QString &text, bool inFlow);
/// Whether there is text of several lines anywhere within.
bool holdsLines(const YamlNode &node);
/// Lines moved right, or left as far as they have spaces.
QString shifted(QStringView lines, int columns);

} // namespace sw::editing
