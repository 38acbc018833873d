#include "model/yaml/TreeBuilder.h"

#include "model/Limits.h"
#include "model/Translation.h"
#include "model/diagnostics/Suggestion.h"
#include "model/yaml/EscapedPairs.h"
#include "model/yaml/ScalarRuns.h"

#include <QHash>
#include <QScopeGuard>

#include <vector>
#include <yaml.h>

namespace sw {
namespace {

constexpr qsizetype mostTreeErrors = 1000;

/// What a document amounts to with its aliases expanded.
struct Tally {
    qint64 nodes = 0;
    qint64 characters = 0;
};

struct FinishedNode {
    YamlPtr node; ///< Null for an anchor whose node is still open.
    Tally size;
    int height = 0;
};

struct OpenCollection {
    std::shared_ptr<YamlNode> node;
    QString anchor;
    Tally before;
    bool bracketed = false;
    int height = 0;
    std::optional<YamlEntry> pending; ///< A key that waits for its value.
    bool pendingIsMerge = false;
    QHash<QString, int> keyLines;
    QList<YamlPtr> merges;
    qsizetype mergePosition = 0;
};

QString fromYaml(const yaml_char_t *text)
{
    return QString::fromUtf8(reinterpret_cast<const char *>(text));
}

ScalarStyle styleOf(yaml_scalar_style_t style)
{
    switch (style) {
    case YAML_PLAIN_SCALAR_STYLE:
        return ScalarStyle::Plain;
    case YAML_SINGLE_QUOTED_SCALAR_STYLE:
        return ScalarStyle::SingleQuoted;
    case YAML_DOUBLE_QUOTED_SCALAR_STYLE:
        return ScalarStyle::DoubleQuoted;
    default:
        return ScalarStyle::Block;
    }
}

class TreeBuilder {
public:
    TreeBuilder(std::shared_ptr<const SourceText> source, bool holdsSecrets)
        : m_source(std::move(source)), m_holdsSecrets(holdsSecrets)
    {
    }

    TreeAttempt build()
    {
        const std::optional<QString> json = jsonWithPairsHidden(m_source->text());
        m_pairsHidden = json.has_value();
        const QByteArray bytes = json.value_or(m_source->text()).toUtf8();
        yaml_parser_t parser;
        if (!yaml_parser_initialize(&parser))
            qBadAlloc();
        const auto closeParser = qScopeGuard([&] { yaml_parser_delete(&parser); });
        yaml_parser_set_input_string(&parser, reinterpret_cast<const yaml_char_t *>(bytes.constData()),
                                     bytes.size());
        while (!m_stopped) {
            yaml_event_t event;
            if (!yaml_parser_parse(&parser, &event)) {
                m_attempt.problem = {offsetOf(parser.problem_mark), m_resume,
                                     QString::fromUtf8(parser.problem)};
                if (parser.context)
                    m_attempt.problem->construct = offsetOf(parser.context_mark);
                break;
            }
            const auto deleteEvent = qScopeGuard([&] { yaml_event_delete(&event); });
            if (event.type == YAML_STREAM_END_EVENT) {
                m_attempt.root = m_root ? m_root : newNode(YamlNode::Type::Scalar, {}, true);
                break;
            }
            handle(event);
        }
        return m_attempt;
    }

private:
    qsizetype offsetOf(const yaml_mark_t &mark) const
    {
        return m_source->offsetOfCodePoint(qsizetype(mark.index));
    }
    YamlSpan inFile(YamlSpan span) const
    {
        return {m_source->originalOffset(span.begin), m_source->originalOffset(span.end)};
    }
    /// A password that starts with `*` or `!` reads as an alias or a tag.
    QString shown(const QString &name) const
    {
        return m_holdsSecrets ? QStringLiteral("...") : name.left(80);
    }

    void report(const char *code, const QString &message, const QString &hint, const SourceLocation &location)
    {
        m_attempt.diagnostics += Diagnostic::error(code, message, hint, location);
        m_stopped = m_stopped || m_attempt.diagnostics.size() >= mostTreeErrors;
    }

    void refuse(const char *code, const QString &message, const QString &hint)
    {
        report(code, message, hint, m_source->location(m_span.begin));
        m_stopped = true;
    }

    void handle(const yaml_event_t &event)
    {
        m_span = {offsetOf(event.start_mark), offsetOf(event.end_mark)};
        if (m_span.end > m_span.begin)
            m_resume.offset = m_span.end;
        switch (event.type) {
        case YAML_DOCUMENT_START_EVENT:
            if (m_root)
                refuse("yaml-several-documents", Tr::tr("A second YAML document starts here"),
                       Tr::tr("Remove this \"---\", or give each document a file of its own."));
            break;
        case YAML_SCALAR_EVENT:
            addScalar(event);
            break;
        case YAML_ALIAS_EVENT:
            addAlias(fromYaml(event.data.alias.anchor));
            break;
        case YAML_SEQUENCE_START_EVENT:
            open(YamlNode::Type::Sequence, event.data.sequence_start.anchor, event.data.sequence_start.tag);
            break;
        case YAML_MAPPING_START_EVENT:
            open(YamlNode::Type::Mapping, event.data.mapping_start.anchor, event.data.mapping_start.tag);
            break;
        case YAML_SEQUENCE_END_EVENT:
        case YAML_MAPPING_END_EVENT:
            close();
            break;
        default:
            break;
        }
    }

    std::shared_ptr<YamlNode> newNode(YamlNode::Type type, YamlSpan span, bool plain = false) const
    {
        return std::make_shared<YamlNode>(YamlNode{
            .type = type, .location = m_source->location(span.begin), .plain = plain, .span = inFile(span)});
    }

    bool admit(Tally size, int height)
    {
        m_total.nodes += size.nodes;
        m_total.characters += size.characters;
        if (int(m_open.size()) + height > limits::yamlNesting)
            refuse("yaml-too-deep",
                   Tr::tr("Lists and maps are nested deeper than the limit of %1 levels")
                       .arg(limits::yamlNesting),
                   Tr::tr("Flatten the structure."));
        else if (m_total.nodes > limits::yamlNodes || m_total.characters > limits::yamlCharacters)
            refuse(
                "yaml-too-large",
                Tr::tr(
                    "With its aliases expanded, the file exceeds the limit of %L1 values or %L2 characters")
                    .arg(limits::yamlNodes)
                    .arg(limits::yamlCharacters),
                Tr::tr("Use fewer aliases of aliases, or split the file up."));
        return !m_stopped;
    }

    /// Returns the name of a standard tag, such as "str", or nothing if there is no tag.
    QString checkedTag(const yaml_char_t *written, const QStringList &allowed)
    {
        if (!written)
            return {};
        const QString tag = fromYaml(written).replace("tag:yaml.org,2002:", "!!");
        if (tag.startsWith("!!") && allowed.contains(tag.mid(2)))
            return tag.mid(2);
        if (tag != "!")
            report("yaml-tag", Tr::tr("The YAML tag \"%1\" is not supported here").arg(shown(tag)),
                   Tr::tr("Remove the tag. If the value starts with \"!\", put it in quotes."),
                   m_source->location(m_span.begin));
        return QStringLiteral("str");
    }

    void addScalar(const yaml_event_t &event)
    {
        static const QStringList tags{"str", "int", "float", "bool", "null"};
        const auto &scalar = event.data.scalar;
        const ScalarStyle style = styleOf(scalar.style);
        const QString tag = checkedTag(scalar.tag, tags);
        const auto node = newNode(YamlNode::Type::Scalar, m_span,
                                  tag.isEmpty() ? style == ScalarStyle::Plain : tag != "str");
        node->text =
            QString::fromUtf8(reinterpret_cast<const char *>(scalar.value), qsizetype(scalar.length));
        if (m_pairsHidden && style == ScalarStyle::DoubleQuoted)
            node->text =
                jsonStringValue(QStringView(m_source->text()).first(m_span.end).sliced(m_span.begin));
        node->source = m_source;
        node->runs = alignScalar(node->text, m_source->text(), m_span, style);
        if (style == ScalarStyle::Plain && !node->text.isEmpty())
            checkUnquoted(*node);
        const FinishedNode finished{node, {1, node->text.size()}};
        if (!admit(finished.size, 0))
            return;
        if (scalar.anchor)
            m_anchors.insert(fromYaml(scalar.anchor), finished);
        attach(finished, node->span, node->location);
    }

    /// `- ${a ? b : c}` is valid YAML, but a map; and ` #` within `${...}` starts a comment.
    void checkUnquoted(const YamlNode &node)
    {
        m_resume.offset = node.runs.first().sourceOffset;
        const bool hasTemplate = node.text.contains(u"${") || node.text.contains(u"%{");
        if (hasTemplate && intendedScalarEnd(m_source->text(), m_resume.offset, false) > m_span.end) {
            m_attempt.problem = {m_span.end, m_resume, Tr::tr("the expression is cut short")};
            m_stopped = true;
        }
    }

    void addAlias(const QString &name)
    {
        const auto anchor = m_anchors.constFind(name);
        if (anchor == m_anchors.cend()) {
            const QString match = m_holdsSecrets ? QString() : closestMatch(name, m_anchors.keys());
            refuse("yaml-unknown-alias", Tr::tr("No anchor \"&%1\" comes before this alias").arg(shown(name)),
                   match.isEmpty()
                       ? Tr::tr("Define the anchor first. If the value starts with \"*\", put it in quotes.")
                       : suggestion(name, {match}));
        } else if (!anchor->node) {
            refuse("yaml-alias-cycle", Tr::tr("The alias \"*%1\" is inside its own anchor").arg(shown(name)),
                   Tr::tr("A value cannot contain itself. Remove the alias."));
        } else if (admit(anchor->size, anchor->height)) {
            attach(*anchor, inFile(m_span), m_source->location(m_span.begin));
        }
    }

    void open(YamlNode::Type type, const yaml_char_t *anchor, const yaml_char_t *tag)
    {
        checkedTag(tag, {type == YamlNode::Type::Mapping ? "map" : "seq"});
        OpenCollection collection{newNode(type, m_span), fromYaml(anchor), m_total};
        const QChar opener = m_span.end > m_span.begin ? m_source->text()[m_span.end - 1] : QChar();
        collection.bracketed = opener == '[' || opener == '{';
        m_resume.flowDepth += collection.bracketed ? 1 : 0;
        collection.node->flow = m_resume.flowDepth > 0;
        if (anchor)
            m_anchors.insert(collection.anchor, {});
        if (admit({1, 0}, 1))
            m_open.push_back(std::move(collection));
    }

    void close()
    {
        OpenCollection collection = std::move(m_open.back());
        m_open.pop_back();
        if (collection.bracketed) {
            --m_resume.flowDepth;
            collection.node->span.end = inFile(m_span).end;
        }
        const Tally size{m_total.nodes - collection.before.nodes,
                         m_total.characters - collection.before.characters};
        applyMerges(collection);
        const FinishedNode finished{collection.node, size, collection.height + 1};
        // A later anchor of the same name, within this node, stays in force.
        if (!collection.anchor.isEmpty() && !m_anchors.value(collection.anchor).node)
            m_anchors.insert(collection.anchor, finished);
        if (!m_stopped)
            attach(finished, collection.node->span, collection.node->location);
    }

    /// A mapping's own keys win, and then those of the earlier merge.
    void applyMerges(OpenCollection &mapping)
    {
        if (mapping.merges.isEmpty())
            return;
        const QList<YamlEntry> own = mapping.node->entries;
        QList<YamlEntry> entries = own.first(mapping.mergePosition);
        for (const YamlPtr &merge : std::as_const(mapping.merges)) {
            // Merges within merges copy the same entries at each level, so the copies count too.
            if (!admit({merge->entries.size(), 0}, 0))
                return;
            for (const YamlEntry &entry : merge->entries) {
                if (mapping.keyLines.contains(entry.key))
                    continue;
                mapping.keyLines.insert(entry.key, entry.keyLocation.line);
                entries += entry;
                entries.last().merged = true;
            }
        }
        mapping.node->entries = entries + own.sliced(mapping.mergePosition);
    }

    void attach(const FinishedNode &child, YamlSpan written, const SourceLocation &location)
    {
        if (m_open.empty()) {
            m_root = child.node;
            return;
        }
        OpenCollection &parent = m_open.back();
        parent.height = std::max(parent.height, child.height);
        parent.node->span.end = written.end;
        if (parent.node->isSequence()) {
            parent.node->items += child.node;
        } else if (parent.pending) {
            YamlEntry entry = *std::exchange(parent.pending, std::nullopt);
            entry.value = child.node;
            entry.valueSpan = written;
            addEntry(parent, entry);
        } else if (child.node->isScalar()) {
            parent.pending = {.key = child.node->text, .keyLocation = location, .keySpan = written};
            parent.pendingIsMerge = child.node->plain && child.node->text == u"<<";
        } else {
            report("yaml-complex-key", Tr::tr("A key must be text, not a list or a map"),
                   Tr::tr("Write a name here. If the value starts with \"{{\" or \"[\", put it in quotes."),
                   location);
            m_stopped = true;
        }
    }

    void addEntry(OpenCollection &mapping, const YamlEntry &entry)
    {
        if (const int firstLine = mapping.keyLines.value(entry.key); firstLine > 0) {
            report("duplicate-key", Tr::tr("The key \"%1\" appears twice").arg(entry.key.left(80)),
                   mapping.pendingIsMerge
                       ? Tr::tr("Merge several maps with one key: <<: [*first, *second]")
                       : Tr::tr("It is also on line %1. Remove or rename one of them.").arg(firstLine),
                   entry.keyLocation);
            return;
        }
        mapping.keyLines.insert(entry.key, entry.keyLocation.line);
        if (!mapping.pendingIsMerge) {
            mapping.node->entries += entry;
            return;
        }
        const QList<YamlPtr> merges = entry.value->isSequence() ? entry.value->items : QList{entry.value};
        mapping.mergePosition = mapping.node->entries.size();
        if (std::ranges::all_of(merges, &YamlNode::isMapping))
            mapping.merges = merges;
        else
            report("yaml-merge", Tr::tr("\"<<\" takes a map or a list of maps"),
                   Tr::tr("Give it the alias of a map, such as <<: *defaults"), entry.keyLocation);
    }

    std::shared_ptr<const SourceText> m_source;
    bool m_holdsSecrets;
    bool m_pairsHidden = false;
    TreeAttempt m_attempt;
    bool m_stopped = false;
    YamlSpan m_span; ///< Of the current event.
    ResumePoint m_resume;
    Tally m_total;
    YamlPtr m_root;
    std::vector<OpenCollection> m_open;
    QHash<QString, FinishedNode> m_anchors;
};

} // namespace

TreeAttempt buildYamlTree(const std::shared_ptr<const SourceText> &source, bool holdsSecrets)
{
    return TreeBuilder(source, holdsSecrets).build();
}

} // namespace sw
