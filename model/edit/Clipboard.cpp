#include "model/Translation.h"
#include "model/edit/Mentions.h"
#include "model/edit/Renaming.h"
#include "model/edit/StackEdits.h"
#include "model/edit/YamlWriter.h"

namespace sw::edits {
namespace {

using namespace editing;

/// Collects the removal of each anchor within. False if there is an alias, which needs text from elsewhere.
bool dropAnchors(QStringView text, const Member &member, QList<Splice> &splices)
{
    if (!member.node || member.isAlias())
        return false;
    if (const QString anchor = anchorOf(text, *member.node); !anchor.isEmpty()) {
        const qsizetype at = text.indexOf('&' + anchor, member.value.begin);
        splices += {skipSpacesBack(text, at), at + anchor.size() + 1};
    }
    return std::ranges::all_of(membersOf(text, *member.node),
                               [&](const Member &inner) { return dropAnchors(text, inner, splices); });
}

/// Each resource as lines that can stand alone at the left margin, with the comments above it.
QHash<QString, QString> linesOfResources(const YamlEditor &editor, const QSet<QString> &keys)
{
    const YamlPtr section = nodeAt(editor.tree(), {"resources"});
    if (!section || !section->isMapping())
        return {};
    const QString text = editor.text() + '\n';
    const YamlWriter writer{FileStyle::of(text, *editor.tree())};
    const auto rewritten = [&](const YamlEntry &entry) {
        return writer.blockMember(*entry.value, {.path = {"resources", entry.key}});
    };
    QHash<QString, QString> lines;
    qsizetype previousEnd = 0;
    for (const Member &member : section->flow ? QList<Member>() : membersOf(text, *section)) {
        const qsizetype limit = std::exchange(previousEnd, endOfLines(text, member));
        if (!member.node || !keys.contains(section->entries[member.index].key))
            continue;
        const int column = columnOf(text, member.begin);
        const qsizetype first = lineStart(text, member.begin);
        qsizetype top = first;
        while (top > limit && trimmedLine(text, top - 1).startsWith(u'#')
               && indentOf(text, top - 1) == column)
            top = lineStart(text, top - 1);
        QList<Splice> splices{{0, first}, {previousEnd, text.size()}};
        const YamlEntry &entry = section->entries[member.index];
        const bool endsInOpenText =
            member.end == editor.text().size() && isBlockText(lastValue(*member.node));
        const bool standsAlone = dropAnchors(text, member, splices) && !endsInOpenText;
        lines[entry.key] = shifted(QStringView(text).first(first).sliced(top), -column)
                           + (standsAlone ? shifted(withSplices(text, splices), -column) : rewritten(entry));
    }
    for (const YamlEntry &entry : section->entries) {
        if (keys.contains(entry.key) && !lines.contains(entry.key))
            lines[entry.key] = rewritten(entry);
    }
    return lines;
}

/// The pasted text as a stack file. It may be one already, or only the entries of its resources.
Result<YamlEditor> pastedStack(const QString &yaml, const QString &file)
{
    Diagnostics problems;
    const YamlPtr root = parseYaml(yaml.toUtf8(), {}, problems);
    if (hasErrors(problems))
        return Diagnostic::error("paste-not-yaml",
                                 Tr::tr("The pasted text cannot be read. Line %1: %2")
                                     .arg(problems.first().location.line)
                                     .arg(problems.first().message),
                                 problems.first().hint);
    QString text = *decodeText(yaml.toUtf8(), {});
    const YamlPtr section = root->find("resources");
    const bool isWhole = section && !(section->find("kind") && section->find("kind")->isScalar());
    if (!isWhole && root->isMapping()) {
        const bool marked = text.startsWith(u"---");
        text = "resources:\n" + shifted(QStringView(text).sliced(marked ? 3 : 0), 2);
    }
    const YamlEditor stack(text, {}, file);
    const QList<YamlEntry> entries = sectionEntries(stack.tree(), "resources");
    const auto hasKind = [](const YamlEntry &entry) { return entry.value->find("kind") != nullptr; };
    if (entries.isEmpty() || !std::ranges::all_of(entries, hasKind))
        return Diagnostic::error("paste-no-resources", Tr::tr("The pasted text is not a set of resources."),
                                 Tr::tr("Copy whole entries, such as \"net: {kind: network}\"."));
    return stack;
}

/// Keys that are free stay, so none of them may be given to a resource whose key is not.
QMap<QString, QString> newKeysFor(const QList<YamlEntry> &entries, const QSet<QString> &inFile)
{
    QSet<QString> taken = inFile;
    for (const YamlEntry &entry : entries)
        taken += entry.key;
    QMap<QString, QString> keys;
    for (const YamlEntry &entry : entries) {
        const bool stays = freeKeyAmong(inFile, entry.key) == entry.key;
        keys[entry.key] = stays ? entry.key : freeKeyAmong(taken, entry.key);
        taken += keys[entry.key];
    }
    return keys;
}

} // namespace

QString copyResources(const YamlEditor &editor, const QStringList &keys)
{
    const QHash<QString, QString> lines = linesOfResources(editor, {keys.begin(), keys.end()});
    QStringList copies;
    for (const YamlEntry &entry : sectionEntries(editor.tree(), "resources")) {
        if (lines.contains(entry.key))
            copies += lines[entry.key];
    }
    return copies.join('\n');
}

Result<QMap<QString, QString>> pasteResources(YamlEditor &editor, const QString &yaml)
{
    Result<YamlEditor> pasted = pastedStack(yaml, editor.file());
    if (!pasted)
        return pasted.diagnostics();
    const QMap<QString, QString> keys =
        newKeysFor(sectionEntries(pasted->tree(), "resources"), takenKeys(editor.tree()));
    auto renames = resourceRenames(pasted->tree(), keys);
    if (!renames)
        return renames.diagnostics();
    // A copy is a new object, and must not lay claim to the original's.
    for (const QString &key : keys.keys()) {
        for (const QString claim : {"moved_from", "adopt"})
            *renames += {.action = YamlChange::Action::Remove, .path = {"resources", key, claim}};
    }
    if (const Status done = applyChanges(*pasted, *renames); !done)
        return done.diagnostics();

    const QHash<QString, QString> lines = linesOfResources(*pasted, {keys.begin(), keys.end()});
    QList<YamlChange> additions;
    for (const YamlEntry &entry : sectionEntries(pasted->tree(), "resources")) {
        // A node of its own, since the lines go by node and two entries may be aliases of one.
        additions += {.path = {"resources", entry.key},
                      .value = std::make_shared<const YamlNode>(*entry.value),
                      .lines = lines[entry.key]};
    }
    if (const Status done = applyChanges(editor, additions); !done)
        return done.diagnostics();
    return keys;
}

} // namespace sw::edits
