#include "model/edit/Splicer.h"

#include "model/edit/MemberSplicer.h"

#include <algorithm>

namespace sw::editing {
namespace {

YamlPtr plainNode(const QString &text)
{
    return std::make_shared<const YamlNode>(YamlNode{.text = text, .plain = true});
}

/// What an alias of a map becomes when it changes: the alias under `<<`, and what differs beside it.
YamlPtr overriding(const QString &alias, const YamlNode &map, const ChangeTree &changes)
{
    YamlNode result{.type = YamlNode::Type::Mapping, .entries = {{.key = "<<", .value = plainNode(alias)}}};
    for (const ChangeTree &child : changes.children) {
        if (child.key || (child.removed && map.find(child.step)))
            return changes.result;
        if (child.result != map.find(child.step))
            result.entries += {.key = child.step, .value = child.result};
    }
    return std::make_shared<const YamlNode>(result);
}

class Splicer {
public:
    Splicer(QStringView text, YamlWriter writer) : m_text(text), m_writer(std::move(writer)) {}

    void change(const Member &member, const ChangeTree &changes, const Placement &place)
    {
        const YamlNode &node = *member.node;
        if (changes.result == member.node)
            return;
        if (member.isAlias() && node.isMapping() && !changes.value)
            replace(member, *overriding(textOf(member.value).toString(), node, changes), place);
        else if (member.isAlias() || changes.value)
            patchOrReplace(member, changes, place);
        else
            changeMembers(member, changes, place);
    }

    /// Block text at the very end has no line end in its value, and must not gain one from lines after it.
    void keepLastTextUnended(const YamlNode &root)
    {
        const YamlNode &last = lastValue(root);
        if (!isBlockText(last) || last.span.end != m_text.size() - 1)
            return;
        const YamlSpan header = headerOf(last);
        const auto touches = [&](const Splice &splice) {
            return splice.begin <= header.begin && splice.end > header.begin;
        };
        const auto follows = [&](const Splice &splice) { return splice.begin == m_text.size(); };
        if (!textOf(header).contains(u'-') && !textOf(header).contains(u'+')
            && std::ranges::any_of(m_splices, follows) && std::ranges::none_of(m_splices, touches))
            m_splices += {header.end, header.end, "-"};
    }

    QString result() const { return withSplices(m_text, m_splices); }

private:
    QStringView textOf(YamlSpan span) const { return m_text.first(span.end).sliced(span.begin); }

    YamlSpan headerOf(const YamlNode &blockText) const
    {
        YamlSpan header{contentStart(m_text, blockText), contentStart(m_text, blockText)};
        while (!m_text[header.end].isSpace())
            ++header.end;
        return header;
    }

    void patchOrReplace(const Member &member, const ChangeTree &changes, const Placement &place)
    {
        const QList<YamlRun> &runs = member.node->runs;
        QList<Splice> inPlace;
        for (const TextPatch &patch : member.isAlias() ? QList<TextPatch>() : changes.patches) {
            const YamlRun &run =
                *std::prev(std::ranges::upper_bound(runs, patch.offset, {}, &YamlRun::textOffset));
            const qsizetype at = run.sourceOffset + patch.offset - run.textOffset;
            if (m_text.mid(at).startsWith(patch.removed))
                inPlace += {at, at + patch.removed.size(), patch.inserted};
        }
        if (!inPlace.isEmpty() && inPlace.size() == changes.patches.size())
            m_splices += inPlace;
        else
            replace(member, *changes.result, place);
    }

    /// Where a head goes that a block collection on lines of its own does not have: after its anchor.
    qsizetype headOfBlock(const Member &member) const
    {
        qsizetype at = member.lead;
        for (qsizetype next = skipSpaces(m_text, at); m_text[next] == '&' || m_text[next] == '!';
             next = skipSpaces(m_text, at)) {
            for (at = next; !m_text[at].isSpace();)
                ++at;
        }
        return at;
    }

    void replace(const Member &member, const YamlNode &value, Placement place)
    {
        const YamlNode &old = *member.node;
        const qsizetype start = member.isAlias() ? member.value.begin : contentStart(m_text, old);
        YamlSpan head{std::min(start, member.end), member.end};
        YamlSpan body{nextLine(m_text, member.end), nextLine(m_text, member.end)};
        if (!member.isAlias()) {
            place.quote = quoteOf(old);
            if (isBlockText(old)) {
                head = headerOf(old);
                body.begin = std::min(nextLine(m_text, start), body.end);
                place.textIndent =
                    old.text.isEmpty() || old.text.front().isSpace() ? 0 : indentOf(m_text, body.begin);
            } else if (!old.isScalar() && !old.flow && startsLine(m_text, start)) {
                head = {headOfBlock(member), headOfBlock(member)};
                body.begin = lineStart(m_text, start);
            }
            // A tag would give the new value the old one's type.
            if (m_text[std::min(member.value.begin, head.begin)] == '!' && anchorOf(m_text, old).isEmpty()
                && (value.plain || old.plain || value.type != old.type))
                head.begin = std::min(member.value.begin, head.begin);
        }
        WrittenValue written = m_writer.value(value, place);
        if (place.path.isEmpty())
            return replaceRoot(member, written.head.isEmpty() ? written.body : written.head + '\n');
        // The lines of a block collection are laid out for one space after the dash.
        const bool hugsDash =
            place.isItem && !written.body.isEmpty() && skipSpacesBack(m_text, head.begin) == member.lead;
        if (written.head.isEmpty() || hugsDash)
            head.begin = skipSpacesBack(m_text, head.begin);
        if (!written.head.isEmpty() && (head.begin == head.end || hugsDash))
            written.head.prepend(place.isItem || m_text[member.lead - 1] == ':' ? " " : ": ");
        m_splices += {head.begin, head.end, written.head};
        if (!place.inFlow)
            m_splices += {body.begin, body.end, written.body};
    }

    void replaceRoot(const Member &root, const QString &lines)
    {
        if (root.value.begin == root.value.end)
            m_splices += {m_text.size() == 1 ? 0 : m_text.size(), m_text.size(), lines};
        else
            m_splices += {root.value.begin, root.end, lines.chopped(1)};
    }

    /// Whether a collection in flow style has to be written anew, which for text of several lines in a
    /// map of one line gives block style.
    bool outgrowsFlow(const Member &member, const ChangeTree &changes, const Placement &place) const
    {
        const QStringView written = textOf({contentStart(m_text, *member.node), member.end});
        if (!written.startsWith(u'[') && !written.startsWith(u'{'))
            return true;
        const auto ties = [](QChar mark) { return mark == '\n' || mark == '*' || mark == '&'; };
        return m_writer.blockText && !place.inFlow && std::ranges::none_of(written, ties)
               && holdsLines(*changes.result) && !holdsLines(*member.node);
    }

    void changeMembers(const Member &self, const ChangeTree &changes, const Placement &place)
    {
        const YamlNode &node = *self.node;
        MemberSplicer members{m_text, m_writer, node, place.path, {}, {}, changes.additions};
        const auto changesOf = [&](const Member &member) {
            return member.node ? changes.find(stepTo(node, member.index)) : nullptr;
        };
        for (const Member &member : membersOf(m_text, node))
            (changesOf(member) && changesOf(member)->removed ? members.removed : members.kept) += member;
        const bool emptied = members.kept.isEmpty();
        if ((emptied && (node.flow || !members.additions.isEmpty() || place.path.isEmpty()))
            || (node.flow && outgrowsFlow(self, changes, place)))
            return replace(self, *changes.result, place);

        for (const Member &member : std::as_const(members.kept)) {
            const ChangeTree *inner = changesOf(member);
            if (!inner)
                continue;
            if (inner->key)
                renameKey(node.entries[member.index], *inner->key, node.flow);
            change(member, *inner,
                   {place.path + YamlPath{inner->step}, columnOf(m_text, member.begin), node.isSequence(),
                    node.flow});
        }
        for (const YamlEntry &entry : node.entries) {
            const ChangeTree *inner = entry.merged ? changes.find(entry.key) : nullptr;
            if (inner && inner->result != entry.value)
                members.additions +=
                    {node.entries.size(), entry.key, inner->removed ? plainNode("null") : inner->result};
        }
        if (emptied)
            m_splices += {headOfBlock(self), headOfBlock(self), node.isMapping() ? " {}" : " []"};
        m_splices += members.splices();
    }

    void renameKey(const YamlEntry &entry, const QString &key, bool inFlow)
    {
        m_splices +=
            {entry.keySpan.begin, entry.keySpan.end, m_writer.key(key, inFlow, m_text[entry.keySpan.begin])};
    }

    QStringView m_text;
    YamlWriter m_writer;
    QList<Splice> m_splices;
};

} // namespace

QString spliced(const QString &text, const YamlPtr &root, const ChangeTree &changes, Care care)
{
    const bool unended = !text.endsWith('\n');
    const QString lines = unended ? text + '\n' : text;
    Splicer splicer(lines, {FileStyle::of(lines, *root), care != Care::NoBlockText, changes.lines});
    splicer.change({.node = root, .value = root->span, .end = contentEnd(lines, *root)}, changes, {});
    if (unended)
        splicer.keepLastTextUnended(*root);
    const QString result = splicer.result();
    return unended && !text.isEmpty() && care != Care::EndLastLine ? result.chopped(1) : result;
}

} // namespace sw::editing
