#include "model/edit/FileForm.h"
#include "model/edit/Sketch.h"
#include "model/edit/StackEdits.h"

namespace sw {
YamlPtr nodeAt(const YamlPtr &root, const YamlPath &path)
{
    YamlPtr node = root;
    for (const QString &step : path)
        node = !node ? nullptr : node->isSequence() ? node->items.value(step.toInt()) : node->find(step);
    return node;
}
const SketchResource *Sketch::find(const QString &key) const
{
    return index.contains(key) ? &resources[index[key]] : nullptr;
}
QStringList Sketch::usersOf(const QString &) const
{
    return {};
}
Sketch sketchOf(const YamlPtr &root)
{
    return {root};
}
QByteArray encodeLike(const QString &text, const QByteArray &)
{
    return text.toUtf8();
}
YamlEditor::YamlEditor(QString text, YamlPtr tree) : m_text(std::move(text)), m_tree(std::move(tree))
{
    Diagnostics problems;
    if (!m_tree)
        m_tree = parseYaml(m_text.toUtf8(), {}, problems);
}
Status YamlEditor::set(const YamlPath &, const Value &)
{
    return Diagnostics();
}
Status YamlEditor::append(const YamlPath &, const Value &)
{
    return Diagnostics();
}
Status YamlEditor::remove(const YamlPath &)
{
    return Diagnostics();
}
Status YamlEditor::renameKey(const YamlPath &, const QString &)
{
    return Diagnostics();
}
namespace edits {
QString freeKey(const YamlEditor &, const QString &wanted)
{
    return wanted;
}
Result<QString> addResource(YamlEditor &, const QString &, const QString &, const Value::Map &)
{
    return Diagnostics();
}
Status removeResources(YamlEditor &, const QStringList &)
{
    return Diagnostics();
}
Status renameResource(YamlEditor &, const QString &, const QString &, bool)
{
    return Diagnostics();
}
Status renameVariable(YamlEditor &, const QString &, const QString &)
{
    return Diagnostics();
}
QString copyResources(const YamlEditor &, const QStringList &)
{
    return {};
}
Result<QMap<QString, QString>> pasteResources(YamlEditor &, const QString &)
{
    return Diagnostics();
}
} // namespace edits
} // namespace sw
