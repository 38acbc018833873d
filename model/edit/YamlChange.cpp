#include "model/edit/YamlChange.h"

#include "model/Translation.h"
#include "model/edit/Schema.h"
#include "model/edit/Splicer.h"
#include "model/values/ValueText.h"

namespace sw {
namespace {

using namespace editing;

YamlPtr orderedNode(const Value &value, const Kind *kind, const YamlPath &path)
{
    YamlNode node;
    if (value.isList()) {
        node.type = YamlNode::Type::Sequence;
        for (const Value &item : value.asList())
            node.items += orderedNode(item, kind, path + YamlPath{"0"});
    } else if (value.isMap()) {
        node.type = YamlNode::Type::Mapping;
        if (path.size() == 2 && value["kind"].isString())
            kind = schema::kindCalled(value["kind"].asString());
        QStringList keys = schema::keysAt(kind, path) + value.asMap().keys();
        keys.removeDuplicates();
        for (const QString &key : std::as_const(keys)) {
            if (value.asMap().contains(key))
                node.entries += {.key = key, .value = orderedNode(value[key], kind, path + YamlPath{key})};
        }
    } else {
        node.text = scalarText(value).value_or(QStringLiteral("null"));
        node.plain = !value.isString();
    }
    return std::make_shared<const YamlNode>(std::move(node));
}

/// Where each node and entry is written, as against where an alias or `<<` shows it again.
class Homes {
public:
    Homes(QStringView text, const YamlPtr &root) : m_root(root) { collect(text, *root, {}); }

    YamlPath of(const YamlChange &change) const
    {
        if (change.action == YamlChange::Action::Set)
            return m_nodes.value(nodeAt(m_root, change.path).get(), change.path);
        const YamlPtr parent = nodeAt(m_root, change.path.first(change.path.size() - 1));
        if (!parent)
            return change.path;
        const auto entry = std::ranges::find(parent->entries, change.path.last(), &YamlEntry::key);
        if (entry != parent->entries.end())
            return m_entries.value(entry->keySpan.begin, change.path);
        return m_nodes.contains(parent.get()) ? m_nodes[parent.get()] + change.path.last(1) : change.path;
    }

private:
    void collect(QStringView text, const YamlNode &node, const YamlPath &path)
    {
        m_nodes.insert(&node, path);
        for (const Member &member : membersOf(text, node)) {
            if (!member.node)
                continue;
            const YamlPath inner = path + YamlPath{stepTo(node, member.index)};
            if (node.isMapping())
                m_entries.insert(member.begin, inner);
            if (!member.isAlias())
                collect(text, *member.node, inner);
        }
    }

    YamlPtr m_root;
    QHash<const YamlNode *, YamlPath> m_nodes;
    QHash<qsizetype, YamlPath> m_entries;
};

/// The outermost value that has an anchor and that aliases may repeat, on the way to a change or below it.
const YamlNode *anchoredNode(QStringView text, const YamlNode &node, const ChangeTree *changes)
{
    if (const QString anchor = anchorOf(text, node); !anchor.isEmpty() && text.contains('*' + anchor))
        return &node;
    for (const Member &member : membersOf(text, node)) {
        const ChangeTree *inner =
            changes && member.node ? changes->find(stepTo(node, member.index)) : nullptr;
        if (!member.node || member.isAlias() || (changes && !inner))
            continue;
        const bool goes = !inner || inner->removed || inner->value;
        if (const YamlNode *found = anchoredNode(text, *member.node, goes ? nullptr : inner))
            return found;
    }
    return nullptr;
}

Diagnostic refusalOf(const QString &text, const YamlNode &root, const ChangeTree &changes)
{
    if (const YamlNode *shared = anchoredNode(text, root, &changes))
        return Diagnostic::error(
            "edit-shared",
            Tr::tr("This would also change the places that use the anchor \"&%1\" on line %2.")
                .arg(anchorOf(text, *shared))
                .arg(shared->location.line),
            Tr::tr("Make the change in the YAML pane, or move what is shared under an \"x-\" key."),
            shared->location);
    return Diagnostic::error("edit-unsafe", Tr::tr("This cannot be changed without disturbing other text."),
                             Tr::tr("Make the change in the YAML pane."));
}

bool adoptIfRight(YamlEditor &editor, const QString &text, const YamlNode &expected, UsersKeys usersKeys)
{
    YamlEditor changed(text, {}, editor.file());
    if (!changed.tree() || !readsAs(*changed.tree(), expected, usersKeys))
        return false;
    editor = std::move(changed);
    return true;
}

bool adoptAtAnchors(YamlEditor &editor, const QString &text, QList<YamlChange> changes,
                    const YamlNode &expected)
{
    const Homes homes(text, editor.tree());
    for (YamlChange &change : changes) {
        if (change.everywhere)
            change.path = homes.of(change);
    }
    const Result<ChangeTree> tree = ChangeTree::of(editor.tree(), changes);
    return tree
           && adoptIfRight(editor, spliced(editor.text(), editor.tree(), *tree, Care::Usual), expected,
                           UsersKeys::Ignore);
}

} // namespace

Status applyChanges(YamlEditor &editor, const QList<YamlChange> &changes)
{
    const YamlPtr root = editor.tree();
    if (!root)
        return brokenText();
    const Result<ChangeTree> tree = ChangeTree::of(root, changes);
    if (!tree)
        return tree.diagnostics();
    if (tree->result == root)
        return Done{};
    const QString text = editor.text() + '\n';
    if (std::ranges::any_of(changes, &YamlChange::everywhere) && text.contains('&')
        && anchoredNode(text, *root, nullptr) && adoptAtAnchors(editor, text, changes, *tree->result))
        return Done{};
    QString tried;
    for (const Care care : {Care::Usual, Care::EndLastLine, Care::NoBlockText}) {
        const QString attempt = spliced(editor.text(), root, *tree, care);
        if (std::exchange(tried, attempt) != attempt
            && adoptIfRight(editor, attempt, *tree->result, UsersKeys::Compare))
            return Done{};
    }
    return refusalOf(text, *root, *tree);
}

YamlPtr nodeFor(const Value &value, const YamlPtr &root, const YamlPath &path)
{
    return orderedNode(value, schema::kindOf(nodeAt(root, path.mid(0, 2))), path);
}

Diagnostic brokenText()
{
    return Diagnostic::error("text-broken",
                             Tr::tr("The text has a syntax error, so it cannot be changed from here."),
                             Tr::tr("Mend it in the YAML pane, or undo."));
}

} // namespace sw
