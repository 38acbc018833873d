#include "model/edit/YamlPath.h"

namespace sw {

YamlPtr nodeAt(const YamlPtr &root, const YamlPath &path)
{
    YamlPtr node = root;
    for (const QString &step : path) {
        if (!node)
            break;
        bool isIndex = false;
        const int index = step.toInt(&isIndex);
        node = node->isSequence() && isIndex ? node->items.value(index) : node->find(step);
    }
    return node;
}

} // namespace sw
