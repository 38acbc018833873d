#include "model/edit/ChangeTree.h"

#include "model/Translation.h"
#include "model/edit/Schema.h"
#include "model/stack/Template.h"

#include <QSet>

namespace sw::editing {
namespace {

Status resolve(const YamlPtr &node, ChangeTree &tree, const YamlPath &path);

Diagnostic noSuchPlace(const YamlPath &path, const YamlPtr &near)
{
    return Diagnostic::error("edit-no-place", Tr::tr("The file has no place for \"%1\".").arg(path.join('.')),
                             Tr::tr("Check what stands there in the YAML pane."),
                             near ? near->location : SourceLocation());
}

YamlPtr listOf(const QList<YamlPtr> &items)
{
    return std::make_shared<const YamlNode>(YamlNode{.type = YamlNode::Type::Sequence, .items = items});
}

void splitMap(const YamlNode &node, const YamlNode &value, ChangeTree &tree)
{
    for (const YamlEntry &entry : node.entries)
        tree.child(entry.key).removed = true;
    for (const YamlEntry &entry : value.entries) {
        ChangeTree &child = tree.child(entry.key);
        child.removed = false;
        child.value = entry.value;
    }
}

/// Items that match from either end stay, and those between are paired off.
void splitList(const QList<YamlPtr> &before, const QList<YamlPtr> &after, ChangeTree &tree)
{
    qsizetype first = 0;
    qsizetype oldEnd = before.size();
    qsizetype newEnd = after.size();
    while (first < std::min(oldEnd, newEnd) && readsAs(*before[first], *after[first]))
        ++first;
    while (first < std::min(oldEnd, newEnd) && readsAs(*before[oldEnd - 1], *after[newEnd - 1])) {
        --oldEnd;
        --newEnd;
    }
    for (qsizetype index = first; index < std::max(oldEnd, newEnd); ++index) {
        if (index >= oldEnd)
            tree.additions += {oldEnd, {}, after[index]};
        else if (index >= newEnd)
            tree.child(QString::number(index)).removed = true;
        else
            tree.child(QString::number(index)).value = after[index];
    }
}

/// A section goes where a reader looks for it. Anything else goes last.
qsizetype placeOfEntry(const YamlNode &map, const QString &key, const YamlPath &path)
{
    const QStringList order = path.isEmpty() ? schema::keysAt(nullptr, path) : QStringList();
    const qsizetype rank = order.indexOf(key);
    const auto isLater = [&](const YamlEntry &entry) { return order.indexOf(entry.key) > rank; };
    return rank < 0 ? map.entries.size() : std::ranges::find_if(map.entries, isLater) - map.entries.begin();
}

Status resolveMap(const YamlPtr &node, ChangeTree &tree, const YamlPath &path)
{
    YamlNode result = *node;
    bool changed = false;
    QSet<QString> present;
    for (YamlEntry &entry : result.entries) {
        if (!tree.find(entry.key))
            continue;
        present += entry.key;
        ChangeTree &child = tree.child(entry.key);
        if (Status done = resolve(entry.value, child, path + YamlPath{entry.key}); !done)
            return done;
        if (child.key == entry.key)
            child.key.reset();
        changed = changed || child.key || child.result != entry.value;
        entry.key = child.key.value_or(entry.key);
        entry.value = child.result;
    }
    for (ChangeTree &child : tree.children) {
        if (present.contains(child.step))
            continue;
        if (child.key)
            return noSuchPlace(path + YamlPath{child.step}, node);
        if (Status done = resolve(nullptr, child, path + YamlPath{child.step}); !done)
            return done;
        if (child.result) {
            tree.additions += {placeOfEntry(*node, child.step, path), child.step, child.result};
            result.entries += {.key = child.step, .value = child.result};
        }
    }
    tree.result = changed || !tree.additions.isEmpty() ? std::make_shared<const YamlNode>(result) : node;
    return Done{};
}

Status resolveList(const YamlPtr &node, ChangeTree &tree, const YamlPath &path)
{
    QList<YamlPtr> items = node->items;
    for (ChangeTree &child : tree.children) {
        const YamlPtr item = nodeAt(node, {child.step});
        if (Status done = resolve(item, child, path + YamlPath{child.step}); !done)
            return done;
        if (child.key || (!item && child.result && child.step != QString::number(items.size())))
            return noSuchPlace(path + YamlPath{child.step}, node);
        if (item)
            items[child.step.toInt()] = child.result;
        else if (child.result)
            tree.appended += child.result;
    }
    for (const YamlPtr &item : std::as_const(tree.appended))
        tree.additions += {items.size(), {}, item};
    for (qsizetype index = 0; index < tree.additions.size(); ++index)
        items.insert(tree.additions[index].before + index, tree.additions[index].value);
    items.removeAll(nullptr);
    tree.result = items == node->items ? node : listOf(items);
    return Done{};
}

/// Where there is no map yet, one is made if anything goes into it.
Status resolveAbsent(const YamlPtr &node, ChangeTree &tree, const YamlPath &path)
{
    const auto empty = std::make_shared<const YamlNode>(YamlNode{.type = YamlNode::Type::Mapping});
    if (Status done = resolveMap(empty, tree, path); !done)
        return done;
    if (tree.result == empty)
        tree.result = node;
    else if (node && !node->isNull())
        return noSuchPlace(path + YamlPath{tree.additions.first().key}, node);
    else
        tree.value = tree.result;
    return Done{};
}

Status resolve(const YamlPtr &node, ChangeTree &tree, const YamlPath &path)
{
    if (tree.removed)
        return Done{};
    if (!tree.appended.isEmpty() && !(node && node->isSequence()))
        tree.value = listOf(node && !node->isNull() ? QList{node} + tree.appended : tree.appended);
    if (const YamlPtr value = std::exchange(tree.value, nullptr)) {
        if (node && node->isMapping() && value->isMapping()) {
            splitMap(*node, *value, tree);
        } else if (node && node->isSequence() && value->isSequence()) {
            splitList(node->items, value->items, tree);
        } else {
            tree.value = node && readsAs(*node, *value) ? nullptr : value;
            tree.result = tree.value ? value : node;
            return Done{};
        }
    }
    if (!node || node->isScalar())
        return resolveAbsent(node, tree, path);
    return node->isMapping() ? resolveMap(node, tree, path) : resolveList(node, tree, path);
}

bool mapReadsAs(const YamlNode &actual, const YamlNode &expected, UsersKeys usersKeys)
{
    // Both are nearly always in the same order, so the search goes on from the last match.
    const auto begin = actual.entries.begin();
    const auto end = actual.entries.end();
    auto next = begin;
    qsizetype matched = 0;
    for (const YamlEntry &wanted : expected.entries) {
        auto found = std::ranges::find(next, end, wanted.key, &YamlEntry::key);
        if (found == end)
            found = std::ranges::find(begin, end, wanted.key, &YamlEntry::key);
        const bool ignored = usersKeys == UsersKeys::Ignore && isUsersKey(wanted.key);
        if (found == end) {
            if (wanted.value && !ignored)
                return false;
            continue;
        }
        if (!ignored
            && !(wanted.value ? readsAs(*found->value, *wanted.value, usersKeys)
                              : found->merged || found->value->isNull()))
            return false;
        next = found + 1;
        ++matched;
    }
    return matched == actual.entries.size();
}

} // namespace

Result<ChangeTree> ChangeTree::of(const YamlPtr &root, const QList<YamlChange> &changes)
{
    ChangeTree tree;
    for (const YamlChange &change : changes) {
        ChangeTree *place = &tree;
        for (const QString &step : change.path)
            place = &place->child(step);
        switch (change.action) {
        case YamlChange::Action::Set:
            place->value = change.value;
            place->patches = change.patches;
            break;
        case YamlChange::Action::Append:
            place->appended += change.value;
            break;
        case YamlChange::Action::Remove:
            place->removed = true;
            break;
        case YamlChange::Action::RenameKey:
            place->key = change.key;
            break;
        }
        if (!change.lines.isEmpty())
            tree.lines.insert(change.value.get(), change.lines);
    }
    if (tree.removed || tree.key)
        return noSuchPlace({}, root);
    if (const Status done = resolve(root, tree, {}); !done)
        return done.diagnostics();
    return tree;
}

const ChangeTree *ChangeTree::find(const QString &childStep) const
{
    const auto found = childIndex.constFind(childStep);
    return found == childIndex.cend() ? nullptr : &children[*found];
}

ChangeTree &ChangeTree::child(const QString &childStep)
{
    if (!childIndex.contains(childStep)) {
        childIndex.insert(childStep, children.size());
        children.push_back({.step = childStep});
    }
    return children[childIndex.value(childStep)];
}

QString stepTo(const YamlNode &collection, qsizetype index)
{
    return collection.isMapping() ? collection.entries[index].key : QString::number(index);
}

bool readsAs(const YamlNode &actual, const YamlNode &expected, UsersKeys usersKeys)
{
    if (actual.type != expected.type)
        return false;
    if (actual.isScalar())
        return (actual.plain == expected.plain && actual.text == expected.text)
               || untypedValue(actual) == untypedValue(expected);
    if (actual.isMapping())
        return mapReadsAs(actual, expected, usersKeys);
    return std::ranges::equal(actual.items, expected.items, [&](const YamlPtr &one, const YamlPtr &other) {
        return readsAs(*one, *other, usersKeys);
    });
}

} // namespace sw::editing
