#include "gui/inspector/EntryEdits.h"

#include "gui/live/Deployed.h"
#include "model/Translation.h"
#include "model/edit/Mentions.h"
#include "model/edit/StackEdits.h"
#include "model/expressions/Expression.h"

namespace sw {
namespace {

struct EntrySeed {
    QString stem;
    QString label;
    Value value;
};

EntrySeed seedFor(const QString &section)
{
    if (section == u"variables")
        return {"variable", Tr::tr("Add a variable"), Value::Map{{"type", "string"}}};
    if (section == u"environments")
        return {"environment", Tr::tr("Add an environment"), Value::Map{{"production", false}}};
    if (section == u"locals")
        return {"value", Tr::tr("Add a local"), ""};
    return {"output", Tr::tr("Add an output"), ""};
}

Status checkEntryName(const YamlEditor &editor, const YamlPath &entry, const QString &name)
{
    if (!nodeAt(editor.tree(), entry))
        return Diagnostic::error("entry-gone", Tr::tr("\"%1\" is no longer in the file.").arg(entry[1]), {});
    if (!isIdentifier(name)) {
        return Diagnostic::error("invalid-key", Tr::tr("\"%1\" cannot be a name here.").arg(name),
                                 Tr::tr("Start with a letter, and use letters, digits, \"_\" and \"-\"."));
    }
    if (nodeAt(editor.tree(), {entry[0], name})) {
        return Diagnostic::error("duplicate-key", Tr::tr("\"%1\" is taken.").arg(name),
                                 Tr::tr("Choose another name."));
    }
    return Done{};
}

Status renameLocalIn(YamlEditor &editor, const QString &name, const QString &newName)
{
    QList<std::tuple<YamlPath, QString, bool>> changes;
    editing::forEachMention(editor.tree(), [&](const editing::Mention &mention) {
        QList<Reference> references = mention.references();
        std::ranges::sort(references, std::greater(), &Reference::offset);
        QString text = mention.text;
        for (const Reference &reference : std::as_const(references)) {
            const qsizetype at = text.indexOf(name, reference.offset + reference.root.size());
            if (reference.root == u"local" && reference.attribute == name && at >= 0)
                text.replace(at, name.size(), newName);
        }
        if (text != mention.text)
            changes.emplaceBack(mention.path, text, !mention.node);
    });
    // Keys last and innermost first, as the paths of other changes lead through them.
    std::ranges::stable_sort(changes, {}, [](const auto &change) {
        return std::pair(std::get<bool>(change), -std::get<YamlPath>(change).size());
    });
    for (const auto &[path, text, isKey] : std::as_const(changes)) {
        if (const Status changed = isKey ? editor.renameKey(path, text) : editor.set(path, text); !changed)
            return changed;
    }
    return editor.renameKey({"locals", name}, newName);
}

Status renameIn(Draft &draft, const YamlPath &entry, const QString &name, bool deployed)
{
    if (const Status allowed = checkEntryName(draft.yaml, entry, name); !allowed)
        return allowed;
    if (entry[0] == u"variables")
        return edits::renameVariable(draft.yaml, entry[1], name);
    if (entry[0] == u"locals")
        return renameLocalIn(draft.yaml, entry[1], name);
    if (entry[0] != u"resources")
        return draft.yaml.renameKey(entry, name);
    if (draft.positions.contains(entry[1]))
        draft.positions.insert(name, draft.positions.take(entry[1]));
    return edits::renameResource(draft.yaml, entry[1], name, deployed);
}

Status removeEntry(Draft &draft, const YamlPath &entry)
{
    if (entry[0] == u"resources") {
        draft.positions.remove(entry[1]);
        return edits::removeResources(draft.yaml, {entry[1]});
    }
    const YamlPtr environments =
        entry[0] == u"variables" ? nodeAt(draft.yaml.tree(), {"environments"}) : nullptr;
    for (const YamlEntry &environment : environments ? environments->entries : QList<YamlEntry>()) {
        const YamlPath value{"environments", environment.key, "variables", entry[1]};
        if (const Status removed = removePruning(draft.yaml, value, 2); !removed)
            return removed;
    }
    return removePruning(draft.yaml, entry, 0);
}

/// Choices that name the entry would otherwise be left as errors. An empty name withdraws them.
void carryChoices(StackSession *session, const YamlPath &entry, const QString &name)
{
    if (entry[0] == u"environments" && session->options().environment == entry[1])
        session->setEnvironment(name);
    if (entry[0] != u"variables" || !session->options().variables.contains(entry[1]))
        return;
    const QString given = session->options().variables.value(entry[1]);
    session->setVariable(entry[1], {});
    if (!name.isEmpty())
        session->setVariable(name, given);
}

} // namespace

QString sectionGlyph(const QString &section)
{
    static const QHash<QString, QString> glyphs{{"variables", "variable"},
                                                {"locals", "field-expression"},
                                                {"environments", "entry-environment"},
                                                {"outputs", "output"}};
    return glyphs.value(section, "file");
}

void addEntry(const Studio &studio, const QString &section, QObject *receiver, std::function<void()> added)
{
    const EntrySeed seed = seedFor(section);
    const auto name = std::make_shared<QString>();
    const auto add = [seed, section, name](Draft &draft) {
        *name = seed.stem;
        for (int number = 2; nodeAt(draft.yaml.tree(), {section, *name}); ++number)
            *name = seed.stem + '_' + QString::number(number);
        return draft.yaml.set({section, *name}, seed.value);
    };
    studio.document()->edit(seed.label, add, receiver, [=](const Status &done) {
        if (!done)
            return emit studio.document()->refused(done.diagnostics());
        studio.selection->selectEntry(section, *name);
        added();
    });
}

void renameEntry(const Studio &studio, const YamlPath &entry, const QString &name, QObject *receiver,
                 Document::Outcome outcome)
{
    const bool deployed = entry[0] == u"resources" && isDeployed(*studio.session, entry[1]);
    const auto rename = [entry, name, deployed](Draft &draft) {
        return renameIn(draft, entry, name, deployed);
    };
    studio.document()->edit(Tr::tr("Rename %1").arg(entry[1]), rename, receiver, [=](const Status &done) {
        if (outcome)
            outcome(done);
        else if (!done)
            emit studio.document()->refused(done.diagnostics());
        if (!done)
            return;
        carryChoices(studio.session, entry, name);
        // A click on something else also ends the typing of a name, and that selection must stand.
        if (studio.selection->entry() == entry)
            studio.selection->selectEntry(entry[0], name);
    });
}

void removeEntries(const Studio &studio, const QList<YamlPath> &entries)
{
    if (entries.isEmpty())
        return;
    const auto remove = [entries](Draft &draft) -> Status {
        for (const YamlPath &entry : entries) {
            if (const Status removed = removeEntry(draft, entry); !removed)
                return removed;
        }
        return Done{};
    };
    const QString label = entries.size() == 1 ? Tr::tr("Delete %1").arg(entries[0][1])
                                              : Tr::tr("Delete %n entries", nullptr, int(entries.size()));
    studio.document()->edit(label, remove, studio.session, [=](const Status &done) {
        if (!done)
            return emit studio.document()->refused(done.diagnostics());
        for (const YamlPath &entry : entries)
            carryChoices(studio.session, entry, {});
        if (entries.contains(studio.selection->entry()))
            studio.selection->select({});
    });
}

Status removePruning(YamlEditor &editor, YamlPath path, qsizetype keptDepth)
{
    if (!nodeAt(editor.tree(), path))
        return Done{};
    while (path.size() > keptDepth + 1) {
        const YamlPtr around = nodeAt(editor.tree(), path.first(path.size() - 1));
        if (around->items.size() + around->entries.size() > 1)
            break;
        path.removeLast();
    }
    return editor.remove(path);
}

} // namespace sw
