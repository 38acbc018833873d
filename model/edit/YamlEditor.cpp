#include "model/edit/YamlEditor.h"

#include "model/Translation.h"
#include "model/edit/YamlChange.h"

namespace sw {

YamlEditor::YamlEditor(QString text, YamlPtr tree, QString file)
    : m_text(std::move(text)), m_tree(std::move(tree)), m_file(std::move(file))
{
    // The parser drops a BOM and CRs, so its spans would not be this text's.
    if (m_tree || m_text.startsWith(QChar::ByteOrderMark) || m_text.contains('\r'))
        return;
    Diagnostics problems;
    const YamlPtr parsed = parseYaml(m_text.toUtf8(), m_file, problems);
    if (!hasErrors(problems))
        m_tree = parsed;
}

Status YamlEditor::set(const YamlPath &path, const Value &value)
{
    return applyChanges(*this, {{YamlChange::Action::Set, path, nodeFor(value, m_tree, path)}});
}

Status YamlEditor::append(const YamlPath &list, const Value &item)
{
    return applyChanges(*this,
                        {{YamlChange::Action::Append, list, nodeFor(item, m_tree, list + YamlPath{"0"})}});
}

Status YamlEditor::remove(const YamlPath &path)
{
    return applyChanges(*this, {{YamlChange::Action::Remove, path}});
}

Status YamlEditor::renameKey(const YamlPath &path, const QString &key)
{
    const YamlPtr parent = nodeAt(m_tree, path.mid(0, path.size() - 1));
    if (parent && key != path.value(path.size() - 1) && parent->find(key))
        return Diagnostic::error("duplicate-key", Tr::tr("There is already a \"%1\" here.").arg(key),
                                 Tr::tr("Choose another name."), parent->find(key)->location);
    return applyChanges(*this, {{.action = YamlChange::Action::RenameKey, .path = path, .key = key}});
}

} // namespace sw
