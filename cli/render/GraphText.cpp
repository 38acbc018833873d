#include "cli/render/GraphText.h"

#include <QHash>

namespace sw::cli {
namespace {

bool isBarrier(const GraphNode &node)
{
    return node.kind == "barrier";
}

QString dotEscaped(const QString &text)
{
    return printable(text).replace('\\', "\\\\").replace('"', "\\\"");
}

QString dotId(const QString &text)
{
    return '"' + dotEscaped(text) + '"';
}

QString dotAttributes(const GraphNode &node)
{
    if (isBarrier(node))
        return "shape=point";
    // Graphviz reads HTML entities in a label.
    const QString label = dotEscaped(node.label).replace('&', "&amp;");
    return QString(R"(label="%1\n%2"%3)")
        .arg(label, dotEscaped(node.kind), node.existing ? ", style=dashed" : "");
}

/// Mermaid reads HTML, Markdown and directives in a label, so all but plain punctuation becomes an entity.
QString mermaidEscaped(const QString &text)
{
    QString escaped;
    for (const QChar character : printable(text)) {
        if (character.unicode() > 0x7f || character.isLetterOrNumber()
            || QStringView(u" _-.,/[]()=").contains(character))
            escaped += character;
        else
            escaped += '#' + QString::number(character.unicode()) + ';';
    }
    return escaped;
}

QString mermaidShape(const GraphNode &node)
{
    if (isBarrier(node))
        return R"(((" ")))";
    return QString(R"(["%1<br>%2"]%3)")
        .arg(mermaidEscaped(node.label), mermaidEscaped(node.kind), node.existing ? ":::existing" : "");
}

} // namespace

Page dotText(const QString &name, const ResourceGraph &graph)
{
    QStringList body{"rankdir=LR;", "node [shape=box, style=rounded];"};
    for (const GraphNode &node : graph) {
        body += dotId(node.address) + " [" + dotAttributes(node) + "];";
        for (const GraphEdge &edge : node.dependencies)
            body += dotId(edge.address) + " -> " + dotId(node.address)
                    + (edge.inferred ? " [style=dashed];" : ";");
    }
    return indentedLines("digraph " + dotId(name) + " {", 0) + indentedLines(body.join('\n'), 2)
           + indentedLines("}", 0);
}

Page mermaidText(const ResourceGraph &graph)
{
    QHash<QString, QString> ids;
    for (qsizetype i = 0; i < graph.size(); ++i)
        ids[graph[i].address] = 'n' + QString::number(i);

    QStringList body{"classDef existing stroke-dasharray: 4 4"};
    for (const GraphNode &node : graph) {
        const QString id = ids.value(node.address);
        body += id + mermaidShape(node);
        for (const GraphEdge &edge : node.dependencies)
            body += ids.value(edge.address) + (edge.inferred ? " -.-> " : " --> ") + id;
    }
    return indentedLines("flowchart LR", 0) + indentedLines(body.join('\n'), 2);
}

} // namespace sw::cli
