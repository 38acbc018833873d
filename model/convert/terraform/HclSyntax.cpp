#include "model/Limits.h"
#include "model/Translation.h"
#include "model/convert/terraform/Hcl.h"
#include "model/expressions/Parser.h"
#include "model/yaml/SourceText.h"

#include <QRegularExpression>

namespace sw::convert::terraform {
namespace {

using language::Failure;

constexpr qsizetype mostLabels = 8;

/// The comments in a stretch that holds no text in quotes.
QString commentsIn(QStringView gap)
{
    static const QRegularExpression comment(R"((?:#+|//+) ?([^\n]*)|/\*+(.*?)\*/)",
                                            QRegularExpression::DotMatchesEverythingOption);
    if (!gap.contains('#') && !gap.contains('/'))
        return {};
    QStringList lines;
    for (const QRegularExpressionMatch &match : comment.globalMatch(gap.toString()))
        lines += match.captured(1) + match.captured(2).trimmed();
    return lines.join('\n').trimmed();
}

/// What ends the line of the item before, and what stands above the next.
std::pair<QString, QString> commentsBetween(QStringView gap)
{
    const qsizetype end = gap.indexOf('\n');
    if (end < 0 || gap.first(end).contains(u"/*"))
        return {{}, commentsIn(gap)};
    return {commentsIn(gap.first(end)), commentsIn(gap.sliced(end))};
}

} // namespace

/// Blocks and arguments. The values are left to the parser of expressions.
class HclReader::BodyParser {
public:
    BodyParser(HclReader &reader, const SourceText &source, bool isLegacy)
        : m_reader(reader), m_source(source),
          m_tree(reader.m_trees.emplace_back(syntax::Tree{source.text()})), m_cursor(m_tree.text),
          m_dialect{[&reader](const QString &name) { return &reader.standIn(name); }, isLegacy}
    {
    }

    void fill(Item &block, int depth)
    {
        if (depth > limits::yamlNesting)
            failAtLimit(
                Tr::tr("Blocks are nested deeper than the limit of %1 levels.").arg(limits::yamlNesting));
        for (;;) {
            const qsizetype from = m_cursor.position();
            m_cursor.accept(u",");
            const qsizetype begin = m_cursor.skipBlank();
            const auto [after, above] = commentsBetween(m_cursor.text().sliced(from, begin - from));
            Item &before = block.body.empty() ? block : block.body.back();
            before.comment = joinedComments(before.comment, after);
            if (depth == 0 ? m_cursor.atEnd() : m_cursor.take(u"}")) {
                block.comment = joinedComments(block.comment, above);
                return;
            }
            if (m_cursor.atEnd())
                fail(Tr::tr("The block that starts in line %1 is never closed.").arg(block.place.line));
            Item item{.place = m_source.location(begin), .comment = above};
            read(item, depth);
            block.body.push_back(std::move(item));
        }
    }

private:
    void read(Item &item, int depth)
    {
        item.name = word();
        if (m_cursor.accept(u"=")) {
            item.value = value(depth);
            return;
        }
        while (!m_cursor.accept(u"{")) {
            if (item.labels.size() == mostLabels || m_cursor.sees(u"=") || m_cursor.sees(u"}"))
                fail(Tr::tr("Expected \"{\" here, or \"=\" straight after a name."));
            item.labels += word();
        }
        fill(item, depth + 1);
    }

    QString word()
    {
        m_cursor.skipBlank();
        if (m_tree.nodes.size() + size_t(++m_words) > size_t(limits::yamlNodes))
            failAtLimit(Tr::tr("The file has more than the limit of %L1 parts.").arg(limits::yamlNodes));
        const bool isQuoted = m_cursor.take(u"\"");
        const auto belongs = [isQuoted](QChar next) {
            return isQuoted ? next != '"' && next != '\n' && !next.isNull()
                            : next.isLetterOrNumber() || next == '_' || next == '-' || next == '.';
        };
        qsizetype length = 0;
        while (belongs(m_cursor.peek(length)))
            ++length;
        const QStringView name = m_cursor.rest().first(length);
        m_cursor.take(name);
        if (isQuoted ? !m_cursor.take(u"\"") : name.isEmpty())
            fail(isQuoted ? Tr::tr("This quote is not closed on its line.")
                          : Tr::tr("Expected a name here."));
        return name.toString();
    }

    const syntax::Node *value(int depth)
    {
        // Before 0.12, a map could hold blocks, and keys that are no names.
        if (m_dialect.isLegacy && m_cursor.accept(u"{")) {
            Item map{.place = m_source.location(m_cursor.position())};
            fill(map, depth + 1);
            return &m_reader.valueOf(map);
        }
        qsizetype position = m_cursor.position();
        const syntax::Node *node = language::Parser(m_tree, m_dialect).parseArgument(position);
        m_cursor.moveTo(position);
        noteComments(*node);
        return node;
    }

    void noteComments(const syntax::Node &node)
    {
        QList<syntax::Object::Item> members;
        if (const auto *map = node.as<syntax::Object>())
            members = map->items;
        if (const auto *list = node.as<syntax::Tuple>()) {
            for (const syntax::Node *item : list->items)
                members += syntax::Object::Item{item, item};
        }
        const auto add = [this](const syntax::Node *to, const QString &comment) {
            if (!comment.isEmpty())
                m_reader.m_comments[to] = joinedComments(m_reader.commentOn(to), comment);
        };
        qsizetype from = node.range.begin;
        for (qsizetype index = 0; !members.isEmpty() && index <= members.size(); ++index) {
            const qsizetype to = index < members.size() ? members[index].key->range.begin : node.range.end;
            const auto [after, above] = commentsBetween(m_cursor.text().mid(from, to - from));
            const auto &next = members[std::min(index, members.size() - 1)];
            add(members[std::max<qsizetype>(index - 1, 0)].key, after);
            add(next.key, above);
            from = next.value->range.end;
        }
        for (const syntax::Node *child : node.children())
            noteComments(*child);
    }

    [[noreturn]] void fail(const QString &message) const
    {
        throw Failure{"hcl-syntax", message, Tr::tr("Correct it; \"terraform validate\" may say more."),
                      m_cursor.position()};
    }

    [[noreturn]] void failAtLimit(const QString &message) const
    {
        throw Failure{"hcl-too-large", message, Tr::tr("Split the configuration up."), m_cursor.position(),
                      true};
    }

    HclReader &m_reader;
    const SourceText &m_source;
    syntax::Tree &m_tree;
    language::Cursor m_cursor;
    language::Dialect m_dialect;
    qint64 m_words = 0;
};

/// Nothing in a file tells its syntax. Of two failures, the one that came further is the likelier cause.
Result<Item> HclReader::readNative(const QString &text, const QString &file)
{
    const SourceText source(file, text);
    std::optional<Failure> furthest;
    for (const bool isLegacy : {false, true}) {
        try {
            Item whole{.place = {file, 1, 1}};
            BodyParser(*this, source, isLegacy).fill(whole, 0);
            return whole;
        } catch (const Failure &failure) {
            if (!furthest || failure.offset > furthest->offset)
                furthest = failure;
            if (failure.isLimit)
                break;
        }
    }
    return Diagnostic::error(furthest->code, furthest->message, furthest->hint,
                             source.location(std::clamp<qsizetype>(furthest->offset, 0, text.size())));
}

} // namespace sw::convert::terraform
