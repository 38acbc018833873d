#pragma once

#include "model/plan/reconcile/MovedFrom.h"
#include "model/plan/reconcile/Reconcile.h"

namespace sw {

struct Match {
    RemoteObject object;
    bool borrowed = false; ///< Nothing shows that the stack made it.
};

/// Tells which of the cloud's objects was built for a resource that the state does not know.
class Matcher {
public:
    /// Marks count only if they have the state's lineage.
    Matcher(const Reconciled &known, const Stack &stack);

    /// For any kind but links and what is off the cloud. Only a rule is ever given out twice.
    std::optional<Match> take(const Instance &instance);
    /// Marked objects that no resource has, by the address in their marks.
    QList<RemoteObject> strays() const;

private:
    QList<RemoteObject> unclaimed(QList<RemoteObject> objects, const QString &kind) const;
    std::optional<Match> byMark(const Instance &instance) const;
    std::optional<Match> byContent(const Instance &rule) const;
    std::optional<Match> byName(const Instance &instance) const;
    RemoteObject likeliest(const QList<RemoteObject> &candidates) const;

    QString m_stack;
    QString m_lineage;
    QList<QList<MovedFrom>> m_moves;
    QHash<QString, QList<RemoteObject>> m_byAddress;
    QHash<QString, QList<RemoteObject>> m_byOwner;
    QHash<QString, QList<RemoteObject>> m_rulesByGroup;
    QHash<QString, QList<RemoteObject>> m_unmarkableByName;
    QSet<QString> m_markedIds;
    QSet<QString> m_usedIds; ///< Those that a marked object refers to.
    QSet<CloudView::Key> m_claimed;
};

} // namespace sw
