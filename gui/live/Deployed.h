#pragma once

#include "gui/session/StackSession.h"

#include <QSet>

namespace sw {

/// Whether renaming the resource needs `moved_from`: the state beside the file holds it on some cloud or in
/// some environment, selected or not. It answers at once, and says yes while it cannot tell.
bool isDeployed(const StackSession &session, const QString &key);

/// Keeps isDeployed() informed from the background. It is a child of its session.
class DeployedKeys final : public QObject {
    Q_OBJECT

public:
    explicit DeployedKeys(StackSession *session);

    /// Nothing if the state has changed since it was read; it is then read again.
    std::optional<bool> holds(const QString &key);

private:
    void catchUp();

    StackSession *m_session;
    QString m_stamp; ///< Of the state that the keys are from.
    QSet<QString> m_keys;
    bool m_reading = false;
};

} // namespace sw
