#pragma once

#include "model/diagnostics/Result.h"
#include "model/kinds/Wire.h"

#include <QHash>

namespace sw {

/// A question for the cloud: which object of this kind has this name or ID, or matches these filters?
struct Lookup {
    const Kind *kind = nullptr;
    Value query;
    QString region; ///< Empty for the stack's own.

    QString key() const;
    /// For messages; never a secret.
    QString label() const;
};

/// What the cloud has answered so far. Planning does no I/O: it leaves its open questions here and is run
/// again once they have answers.
class Answers {
public:
    enum class Cloud { Offline, Online };

    explicit Answers(Cloud cloud, QString ownRegion = {}) : m_cloud(cloud), m_ownRegion(std::move(ownRegion))
    {
    }

    /// The region that the stack's cloud is configured for.
    QString ownRegion() const { return m_ownRegion; }
    bool isOffline() const { return m_cloud == Cloud::Offline; }
    /// Nothing while the answer is open, or while the query is not known.
    std::optional<Result<RemoteObject>> ask(const Lookup &lookup);
    bool hasQuestions() const { return !m_questions.isEmpty(); }
    QList<Lookup> questions() const { return m_questions.values(); }
    void answer(const Lookup &lookup, Result<RemoteObject> result);
    QList<RemoteObject> found() const;

private:
    Cloud m_cloud;
    QString m_ownRegion;
    QMap<QString, Lookup> m_questions;
    QHash<QString, std::optional<Result<RemoteObject>>> m_answers;
};

/// Every attribute of the kind: as the object has it, or unknown without one.
Value::Map lookedUpAttributes(const Kind &kind, const RemoteObject *object);

} // namespace sw
