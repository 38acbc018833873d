#include "model/edit/ListEdits.h"

#include "model/Translation.h"
#include "model/edit/ChangeTree.h"
#include "model/edit/YamlLayout.h"

namespace sw::edits {
namespace {

using namespace editing;

QList<YamlSpan> itemSpans(QStringView text, const YamlNode &list)
{
    QList<YamlSpan> spans;
    for (const Member &member : membersOf(text, list)) {
        if (list.flow) {
            spans += {member.value.begin, member.end};
            continue;
        }
        const qsizetype limit = spans.isEmpty() ? 0 : spans.last().end;
        qsizetype top = lineStart(text, member.begin);
        while (top > limit && trimmedLine(text, top - 1).startsWith(u'#')
               && indentOf(text, top - 1) == columnOf(text, member.begin))
            top = lineStart(text, top - 1);
        spans += {top, endOfLines(text, member)};
    }
    return spans;
}

} // namespace

Status moveItem(YamlEditor &editor, const YamlPath &list, qsizetype from, qsizetype to)
{
    if (!editor.tree())
        return brokenText();
    const YamlPtr node = nodeAt(editor.tree(), list);
    if (!node || std::min(from, to) < 0 || std::max(from, to) >= node->items.size())
        return Diagnostic::error("edit-no-place", Tr::tr("The list no longer has that item."),
                                 Tr::tr("Select it again."));
    YamlNode moved{.type = YamlNode::Type::Sequence, .items = node->items};
    moved.items.move(from, to);
    const QList<YamlChange> change{{YamlChange::Action::Set, list, std::make_shared<const YamlNode>(moved)}};
    const Result<ChangeTree> expected = ChangeTree::of(editor.tree(), change);
    if (!expected)
        return expected.diagnostics();

    const bool ended = editor.text().endsWith('\n');
    const QString text = ended ? editor.text() : editor.text() + '\n';
    const QList<YamlSpan> places = itemSpans(text, *node);
    QList<YamlSpan> items = places;
    items.move(from, to);
    QList<Splice> splices;
    for (qsizetype index = std::min(from, to); index <= std::max(from, to); ++index)
        splices +=
            {places[index].begin, places[index].end, text.first(items[index].end).sliced(items[index].begin)};
    YamlEditor changed(withSplices(text, splices).chopped(ended ? 0 : 1), {}, editor.file());
    // As where an alias would come before its anchor, or others share the list.
    if (!changed.tree() || !readsAs(*changed.tree(), *expected->result))
        return applyChanges(editor, change);
    editor = std::move(changed);
    return Done{};
}

} // namespace sw::edits
