#pragma once

#include "tests/cloud/support/Deployment.h"
#include "tests/support/Suite.h"

namespace sw::test {

/// Gives each test a new stack, and fails it unless a destroy then leaves the project empty.
class EngineSuite : public QObject {
    Q_OBJECT

protected:
    /// One JSON rule of the lab's proxy, or several, with ' for ".
    void setFaults(const QByteArray &rules) const
    {
        m_stack->cloud().setFaults(QByteArray('[' + rules + ']').replace('\'', '"'));
    }

    /// A server's line in a stack file, with `fields` added.
    static QByteArray server(const QByteArray &key, const QByteArray &fields, const QByteArray &metadata = {})
    {
        return "  " + key + ": {kind: server, image: stub, flavor: m1.tiny, " + fields + ", metadata: {"
               + (metadata.isEmpty() ? "lab_boot_seconds: 0" : metadata) + "}}\n";
    }

    static inline const QByteArray network = "  net: {kind: network}\n"
                                             "  v4: {kind: subnet, network: net, cidr: 10.1.0.0/24}\n";

    std::unique_ptr<Deployment> m_stack;

private slots:
    void init() { m_stack = std::make_unique<Deployment>(); }

    void cleanup()
    {
        const QJsonObject left = m_stack->cleanUp();
        m_stack.reset();
        QCOMPARE(left, QJsonObject());
    }
};

} // namespace sw::test
