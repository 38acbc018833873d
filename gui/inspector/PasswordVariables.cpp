#include "gui/inspector/PasswordVariables.h"

#include "gui/inspector/properties/FieldText.h"

#include <QRegularExpression>

namespace sw {

QString passwordVariableFor(const Sketch &sketch, const YamlPath &field)
{
    static const QRegularExpression reference(R"(\A\$\{\s*var\.([\w-]+)\s*\}\z)");
    QString name = reference.match(briefText(nodeAt(sketch.root, field))).captured(1);
    if (briefText(nodeAt(sketch.root, {"variables", name, "sensitive"})) == u"true")
        return name;
    const QString stem = QString(field[1]).replace('-', '_') + '_' + field.last().section('_', -1);
    name = stem;
    for (int number = 2; nodeAt(sketch.root, {"variables", name}); ++number)
        name = stem + '_' + QString::number(number);
    return name;
}

Status referToPassword(YamlEditor &editor, const YamlPath &field, const QString &variable)
{
    if (const YamlPath path{"variables", variable}; !nodeAt(editor.tree(), path)) {
        if (Status declared = editor.set(path, Value::Map{{"type", "string"}, {"sensitive", true}});
            !declared)
            return declared;
    }
    return editor.set(field, "${var." + variable + '}');
}

PasswordVariables::PasswordVariables(StackSession *session, QObject *parent)
    : QObject(parent), m_session(session)
{
    connect(session->document(), &Document::sketched, this, &PasswordVariables::follow);
    // A busy session takes no values.
    connect(session, &StackSession::phaseChanged, this, &PasswordVariables::follow, Qt::QueuedConnection);
    connect(session->document(), &Document::wasReset, this, [this] {
        m_given.clear();
        m_waiting.clear();
    });
}

void PasswordVariables::give(const QString &variable, const QString &password)
{
    m_given.remove(variable);
    m_waiting[variable] = password;
    follow();
}

void PasswordVariables::follow()
{
    if (m_session->isBusy())
        return;
    const auto sketch = m_session->document()->sketch();
    for (const QString &name : m_waiting.keys() + m_given.values()) {
        const bool declared = nodeAt(sketch->root, {"variables", name}) != nullptr;
        if (declared && m_waiting.contains(name)) {
            m_given += name;
            m_session->setVariable(name, m_waiting.take(name));
        } else if (!declared && m_given.remove(name)) {
            m_waiting[name] = m_session->options().variables.value(name);
            m_session->setVariable(name, {});
        }
    }
}

} // namespace sw
