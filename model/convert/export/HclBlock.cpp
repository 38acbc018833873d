#include "model/convert/export/HclBlock.h"

#include "model/convert/NodeText.h"

#include <algorithm>

namespace sw::convert {

HclBlock &HclBlock::only(const QString &name)
{
    const auto found = std::ranges::find(blocks, name, &HclBlock::header);
    return found == blocks.end() ? add(name) : *found;
}

QString HclBlock::text(int indent) const
{
    const QString margin(indent, ' ');
    qsizetype width = 0;
    for (const auto &[name, code] : arguments)
        width = std::max(width, name.size());
    QString body;
    for (const auto &[name, code] : arguments)
        body += margin + "  " + name.leftJustified(width) + " = " + code + '\n';
    for (const HclBlock &block : blocks)
        body += (body.isEmpty() ? "" : "\n") + block.text(indent + 2);
    body += commentLines(marks.join('\n'), indent + 2);
    return margin + header + (body.isEmpty() ? " {}\n" : " {\n" + body + margin + "}\n");
}

} // namespace sw::convert
