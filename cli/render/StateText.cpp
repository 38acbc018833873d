#include "cli/render/StateText.h"

#include "model/Translation.h"
#include "model/values/ValueText.h"

namespace sw::cli {
namespace {

Span statusCell(const StoredResource &resource)
{
    return {resource.status, resource.status == "ready" ? Style::Muted : Style::Warning};
}

} // namespace

Page outputText(const QList<Output> &outputs)
{
    Page page;
    for (const Output &output : outputs) {
        Line line{{output.name, Style::Strong}, {" = " + displayText(output.value)}};
        if (!output.description.isEmpty())
            line += Span{"  # " + output.description.simplified(), Style::Muted};
        page += line;
    }
    return page;
}

Page resourceTable(const QList<StoredResource> &resources)
{
    Page rows;
    for (const StoredResource &resource : resources)
        rows += Line{{resource.address}, {resource.kind, Style::Muted}, statusCell(resource)};
    return table(rows);
}

Page addressList(const QList<StoredResource> &resources)
{
    Page page;
    for (const StoredResource &resource : resources)
        page += Line{{resource.address}};
    return page;
}

Page resourceDetails(const QList<StoredResource> &resources)
{
    Page page;
    for (const StoredResource &resource : resources) {
        Value::Map attributes = resource.attributes;
        if (!resource.id.isEmpty())
            attributes["id"] = resource.id;
        Page rows;
        for (auto entry = attributes.cbegin(); entry != attributes.cend(); ++entry)
            rows += Line{{entry.key() + ':'}, {displayText(entry.value())}};

        page += Line();
        page += Line{{resource.address, Style::Strong},
                     {" (" + resource.kind + "): ", Style::Muted},
                     statusCell(resource)};
        page += table(rows, 2);
        if (!resource.dependencies.isEmpty())
            page +=
                indentedLines(Tr::tr("Depends on %1").arg(resource.dependencies.join(", ")), 2, Style::Muted);
    }
    return page;
}

} // namespace sw::cli
