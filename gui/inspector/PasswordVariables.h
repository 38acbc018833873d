#pragma once

#include "gui/session/StackSession.h"

namespace sw {

/// The sensitive variable that is to hold the password at `field`: the one that it names, or a new name.
QString passwordVariableFor(const Sketch &sketch, const YamlPath &field);
/// Makes the field name that variable, and declares it if the file does not.
Status referToPassword(YamlEditor &editor, const YamlPath &field, const QString &variable);

/// Gives the session the passwords that were typed in the inspector, each for as long as the file declares
/// its variable: undo may take that away, and a value without one is an error.
class PasswordVariables final : public QObject {
public:
    PasswordVariables(StackSession *session, QObject *parent);

    void give(const QString &variable, const QString &password);

private:
    void follow();

    StackSession *m_session;
    QSet<QString> m_given;
    QHash<QString, QString> m_waiting;
};

} // namespace sw
