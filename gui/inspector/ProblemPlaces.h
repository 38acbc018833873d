#pragma once

#include "gui/session/StackSession.h"

namespace sw {

struct PlacedProblem {
    YamlPath path;
    Diagnostic problem;
};

/// The deepest node that holds a place in the text.
YamlPath pathOfPlace(const YamlPtr &root, const SourceLocation &place);

/// The session's problems, each at a path. Lines move with every edit, and paths do not.
class ProblemPlaces final : public QObject {
    Q_OBJECT

public:
    ProblemPlaces(StackSession *session, QObject *parent);

    const QList<PlacedProblem> &all();

signals:
    void changed();

private:
    void takeNote();

    StackSession *m_session;
    YamlPtr m_root; ///< The tree that the problems are about, until they are placed.
    QList<PlacedProblem> m_placed;
};

} // namespace sw
