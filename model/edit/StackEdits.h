#pragma once

#include "model/edit/YamlEditor.h"

/// Edits that know what a stack file means. After a refusal, the editor is to be thrown away.
namespace sw::edits {

/// `wanted` if no resource has it, else "wanted_2" and so on.
QString freeKey(const YamlEditor &editor, const QString &wanted);
/// Adds a resource with `kind` first and the fields in the table's order. Returns its key, made from
/// `wanted`.
Result<QString> addResource(YamlEditor &editor, const QString &wanted, const QString &kind,
                            const Value::Map &fields);
/// Also removes whole references to them. Other mentions stay, and show as problems.
Status removeResources(YamlEditor &editor, const QStringList &keys);
/// Every reference follows. One that is `deployed` gets `moved_from`, so the cloud's object stays.
Status renameResource(YamlEditor &editor, const QString &key, const QString &newKey, bool deployed);
/// Every `var.name` and every environment's value follows.
Status renameVariable(YamlEditor &editor, const QString &name, const QString &newName);

/// These resources as YAML, with their comments.
QString copyResources(const YamlEditor &editor, const QStringList &keys);
/// Adds the resources in the text under free keys, with references among them following.
/// Returns the new key of each.
Result<QMap<QString, QString>> pasteResources(YamlEditor &editor, const QString &yaml);

} // namespace sw::edits
