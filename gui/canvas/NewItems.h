#pragma once

#include "model/edit/Sketch.h"
#include "model/edit/YamlEditor.h"

namespace sw {

/// Something that the palette offers.
struct NewItem {
    QString id;
    QString kind;
    QString title;
    QString help;
    QString synonyms; ///< What people may search for.
};

const QList<NewItem> &newItems();
inline const QString newItemMimeType = QStringLiteral("application/x-stackwright-item");

/// Names that the connected cloud offers, best first; empty while offline.
struct CloudHints {
    QStringList images;
    QStringList flavors;
    QStringList externalNetworks;
    QStringList networks;
};

/// Adds the item with defaults that work, taken from the file where it has any. Returns its key.
/// It is connected to the node `target`, unless that is empty.
Result<QString> addItem(YamlEditor &yaml, const QString &item, const QString &target,
                        const CloudHints &hints);
/// Adds the resources in the text. A copy gives up what only its original can hold, and gets a free range.
Result<QStringList> pasteItems(YamlEditor &yaml, const QString &text);
/// What connecting a new item to the node would do, or why it cannot be.
Result<QString> acceptsItem(const Sketch &sketch, const QString &item, const QString &target);

} // namespace sw
