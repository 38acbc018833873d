#pragma once

#include "gui/session/StackSession.h"
#include "services/clouds/Offerings.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace sw {

using CatalogChoice = Offering;

/// What the chosen cloud offers, for pickers. It reads in the background, and never asks the user for
/// anything.
class CloudCatalog final : public QObject {
    Q_OBJECT

public:
    explicit CloudCatalog(StackSession *session);

    /// For "image", "flavor" (smallest first), "volume_type", "external_network", "compute_zone",
    /// "volume_zone", or a resource kind, whose existing objects it lists. Empty while offline. The first
    /// call for a subject may start to read it, and changed() follows.
    QList<CatalogChoice> choices(const QString &subject);

signals:
    void changed();

private:
    struct Shelf {
        QList<CatalogChoice> choices;
        QDeadlineTimer freshUntil; ///< Expired until the first read.
    };

    void follow();
    void expire();
    void readDue();
    void shelve(const QString &cloud, const QStringList &subjects, const Result<Offerings> &read);

    StackSession *m_session;
    std::shared_ptr<SessionSecrets> m_ownSecrets; ///< For a session that has none.
    QString m_cloud;
    int m_revision = 0; ///< Of the secrets, when last seen.
    int m_round = 0;    ///< Grows when all that is known expires, so that a read under way is repeated.
    StackSession::Phase m_phase = StackSession::Phase::Closed;
    QHash<QString, QHash<QString, Shelf>> m_shelves; ///< By cloud and subject.
    QSet<QString> m_reading;                         ///< Clouds.
    QSet<QString> m_failed;                          ///< Clouds whose last read left something out.
    QTimer m_soon;
};

} // namespace sw
