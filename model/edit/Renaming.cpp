#include "model/edit/Renaming.h"

#include "model/Translation.h"
#include "model/edit/Mentions.h"
#include "model/edit/StackEdits.h"
#include "model/expressions/Expression.h"
#include "model/stack/DocumentReader.h"

#include <QRegularExpression>

namespace sw {
namespace {

using namespace editing;

/// What to write for a reference in a text, or nothing if it stays.
using Respelling = std::function<std::optional<TextPatch>(const Reference &, const QString &text)>;

bool isWellFormedName(const QString &name)
{
    return isIdentifier(name) && !isUsersKey(name);
}

bool isReservedKey(const QString &key)
{
    static const QStringList keywords{"true", "false", "null", "for"};
    return reservedRoots().contains(key) || keywords.contains(key);
}

Status checkNewName(const YamlEditor &editor, const QString &section, const QString &name,
                    const QString &newName)
{
    if (!editor.tree())
        return brokenText();
    if (!nodeAt(editor.tree(), {section, name}))
        return Diagnostic::error("edit-no-place", Tr::tr("The file has no \"%1\".").arg(name),
                                 Tr::tr("It may have been renamed or deleted. Select it again."));
    if (!isWellFormedName(newName))
        return Diagnostic::error(
            "invalid-key", Tr::tr("\"%1\" cannot be used as a name.").arg(newName),
            Tr::tr("Use letters, digits, \"_\" and \"-\". Start with a letter, and not with \"x-\"."));
    if (const YamlPtr other = nodeAt(editor.tree(), {section, newName}); other && name != newName)
        return Diagnostic::error("duplicate-key", Tr::tr("The name \"%1\" is already in use.").arg(newName),
                                 Tr::tr("Choose another name."), other->location);
    return Done{};
}

/// `concerns` is a quick test that spares the parse of most expressions.
Result<QList<YamlChange>> respelled(const YamlPtr &root, const std::function<bool(const QString &)> &concerns,
                                    const Respelling &respell)
{
    QList<YamlChange> changes;
    Diagnostics refusals;
    forEachMention(root, [&](const Mention &mention) {
        if (!concerns(mention.text))
            return;
        const QList<Reference> references = mention.references();
        QList<TextPatch> patches;
        for (const Reference &reference : references) {
            if (const auto patch = respell(reference, mention.text))
                patches += *patch;
        }
        if (patches.isEmpty())
            return;
        std::ranges::sort(patches, {}, &TextPatch::offset);
        QString text = mention.text;
        std::for_each(patches.crbegin(), patches.crend(),
                      [&](const TextPatch &patch) { patch.applyTo(text); });
        if (Mention{mention.path, mention.node, text, mention.field}.references().size()
            != references.size()) {
            refusals += Diagnostic::error("name-captured",
                                          Tr::tr("A \"for\" in %1 already uses the name \"%2\".")
                                              .arg(mention.path.join('.'), patches.first().inserted),
                                          Tr::tr("Choose another name, or rename the loop's variable first."),
                                          nodeAt(root, mention.path)->location);
        }
        changes += {.action = mention.node ? YamlChange::Action::Set : YamlChange::Action::RenameKey,
                    .path = mention.path,
                    .value = std::make_shared<const YamlNode>(YamlNode{.text = text}),
                    .key = text,
                    .patches = isTemplate(text) ? patches : QList<TextPatch>(),
                    .everywhere = true};
    });
    if (!refusals.isEmpty())
        return refusals;
    return changes;
}

QList<YamlPtr> formerAddresses(const YamlNode &resource)
{
    return DocumentReader::items(resource.find(QStringLiteral("moved_from")));
}

/// Earlier keys stay beside the present one: each environment may hold the object under another of them.
YamlChange movedFromChange(const YamlPtr &resource, const QString &key, const QString &newKey, bool deployed)
{
    QList<YamlPtr> former = formerAddresses(*resource);
    former.removeIf([&](const YamlPtr &address) { return address->isNull() || address->text == newKey; });
    const YamlPtr lookup = resource->find("existing");
    if (deployed && (!lookup || lookup->isNull()))
        former += nodeFor(key, {}, {});
    const YamlPath path{"resources", key, "moved_from"};
    if (former.isEmpty())
        return {YamlChange::Action::Remove, path};
    const YamlPtr written = resource->find(path.last());
    if (former.size() == 1 && !(written && written->items == former))
        return {YamlChange::Action::Set, path, former.first()};
    return {YamlChange::Action::Set, path,
            std::make_shared<const YamlNode>(YamlNode{.type = YamlNode::Type::Sequence, .items = former})};
}

} // namespace

Result<QList<YamlChange>> editing::resourceRenames(const YamlPtr &root, const QMap<QString, QString> &keys)
{
    auto changes = respelled(
        root, [&](const QString &text) { return keys.size() != 1 || text.contains(keys.firstKey()); },
        [&](const Reference &reference, const QString &) -> std::optional<TextPatch> {
            if (!keys.contains(reference.root))
                return std::nullopt;
            return TextPatch{reference.offset, reference.root, keys[reference.root]};
        });
    for (auto key = keys.begin(); changes && key != keys.end(); ++key)
        *changes += {.action = YamlChange::Action::RenameKey, .path = {"resources", key.key()}, .key = *key};
    return changes;
}

QSet<QString> editing::takenKeys(const YamlPtr &root)
{
    QSet<QString> keys;
    for (const YamlEntry &entry : sectionEntries(root, "resources")) {
        keys += entry.key;
        for (const YamlPtr &former : formerAddresses(*entry.value))
            keys += former->text;
    }
    return keys;
}

QString editing::freeKeyAmong(const QSet<QString> &taken, const QString &wanted)
{
    static const QRegularExpression strange("[^A-Za-z0-9_-]+");
    QString stem = wanted.isEmpty() ? QStringLiteral("resource") : QString(wanted).replace(strange, "_");
    if (!isWellFormedName(stem))
        stem.prepend('_');
    QString key = stem;
    for (int number = 2; taken.contains(key) || isReservedKey(key); ++number)
        key = stem + '_' + QString::number(number);
    return key;
}

Status edits::renameResource(YamlEditor &editor, const QString &key, const QString &newKey, bool deployed)
{
    if (Status valid = checkNewName(editor, "resources", key, newKey); !valid || key == newKey)
        return valid;
    if (isReservedKey(newKey))
        return Diagnostic::error("invalid-key", Tr::tr("\"%1\" has a meaning in expressions.").arg(newKey),
                                 Tr::tr("Choose another name."));
    auto changes = resourceRenames(editor.tree(), {{key, newKey}});
    if (!changes)
        return changes.diagnostics();
    *changes += movedFromChange(nodeAt(editor.tree(), {"resources", key}), key, newKey, deployed);
    return applyChanges(editor, *changes);
}

Status edits::renameVariable(YamlEditor &editor, const QString &name, const QString &newName)
{
    if (Status valid = checkNewName(editor, "variables", name, newName); !valid || name == newName)
        return valid;
    auto changes = respelled(
        editor.tree(), [&](const QString &text) { return text.contains(name); },
        [&](const Reference &reference, const QString &text) -> std::optional<TextPatch> {
            const qsizetype at = text.indexOf(name, reference.offset + reference.root.size());
            if (reference.root != u"var" || reference.attribute != name || at < 0)
                return std::nullopt;
            return TextPatch{at, name, newName};
        });
    if (!changes)
        return changes.diagnostics();
    *changes += {.action = YamlChange::Action::RenameKey, .path = {"variables", name}, .key = newName};
    for (const YamlEntry &environment : sectionEntries(editor.tree(), "environments")) {
        const YamlPath path{"environments", environment.key, "variables", name};
        if (nodeAt(editor.tree(), path))
            *changes +=
                {.action = YamlChange::Action::RenameKey, .path = path, .key = newName, .everywhere = true};
    }
    return applyChanges(editor, *changes);
}

} // namespace sw
