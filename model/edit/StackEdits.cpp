#include "model/edit/StackEdits.h"

#include "model/edit/Mentions.h"
#include "model/edit/Renaming.h"

namespace sw::edits {

using namespace editing;

QString freeKey(const YamlEditor &editor, const QString &wanted)
{
    return freeKeyAmong(takenKeys(editor.tree()), wanted);
}

Result<QString> addResource(YamlEditor &editor, const QString &wanted, const QString &kind,
                            const Value::Map &fields)
{
    const QString key = freeKey(editor, wanted);
    Value::Map entries = fields;
    entries["kind"] = kind;
    if (const Status done = editor.set({"resources", key}, entries); !done)
        return done.diagnostics();
    return key;
}

Status removeResources(YamlEditor &editor, const QStringList &keys)
{
    const QSet<QString> going(keys.begin(), keys.end());
    QList<YamlChange> changes;
    const auto removeIfWhole = [&](const Mention &mention) {
        if (!mention.field || !going.contains(mention.references().value(0).root)
            || !mention.isLoneReference())
            return;
        // A record in a list, such as a rule or a server's network, means nothing without its reference.
        const bool inListedRecord = mention.path.size() == 5 && mention.path.last() == mention.field->key;
        changes += {.action = YamlChange::Action::Remove,
                    .path = inListedRecord ? mention.path.first(4) : mention.path,
                    .everywhere = true};
    };
    for (const YamlEntry &entry : sectionEntries(editor.tree(), "resources")) {
        if (going.contains(entry.key))
            changes += {YamlChange::Action::Remove, {"resources", entry.key}};
        else
            forEachMentionIn(editor.tree(), "resources", entry, removeIfWhole);
    }
    return applyChanges(editor, changes);
}

} // namespace sw::edits
