#pragma once

#include "tests/cloud/engine/EngineSuite.h"

namespace sw::test {

class ChangeSuite : public EngineSuite {
    Q_OBJECT

protected:
    /// The plan is as given, is carried out, and leaves nothing to do.
    void verifyConverges(const QStringList &changes)
    {
        QCOMPARE(m_stack->planned().join("; "), changes.join("; "));
        VERIFY_SUCCEEDED(m_stack->run());
        QCOMPARE(m_stack->planned(), QStringList());
    }

    /// The last run's starts and ends, as "+web[0]" and "-web[0]".
    QStringList startsAndEnds() const
    {
        QStringList marks;
        for (const RunEvent &event : m_stack->events()) {
            if (event.state == NodeState::Working || event.state == NodeState::Done)
                marks += (event.state == NodeState::Done ? '-' : '+') + event.address;
        }
        marks.removeDuplicates();
        return marks;
    }

    bool isBefore(const QString &first, const QString &second) const
    {
        const QStringList marks = startsAndEnds();
        return marks.contains(first) && marks.indexOf(first) < marks.indexOf(second);
    }

    static inline const QByteArray gateway =
        "  gateway: {kind: router, external_network: public, subnets: [v4]}\n";
};

} // namespace sw::test
