#pragma once

#include "model/values/ValueText.h"
#include "tests/cloud/engine/EngineSuite.h"

namespace sw::test {

class KindSuite : public EngineSuite {
    Q_OBJECT

protected:
    /// The plan has just these changes, and none once they are made.
    void verifyApplies(const QStringList &changes)
    {
        QCOMPARE(m_stack->planned(), changes);
        VERIFY_SUCCEEDED(m_stack->run());
        QCOMPARE(m_stack->planned(), QStringList());
    }

    void verifyBuilds()
    {
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(m_stack->planned(), QStringList());
    }

    void verifyRecovers()
    {
        m_stack->loseState();
        VERIFY_OK(m_stack->recover());
        QCOMPARE(m_stack->planned(), QStringList());
    }

    /// The JSON of a resource of the stack, from a collection as `Probe` spells it.
    Value inCloud(const QString &collection, const QString &address)
    {
        return fromJson(m_stack->someoneElse.object("GET " + collection + '/' + m_stack->stored(address).id));
    }
};

} // namespace sw::test
