#pragma once

#include "tests/cloud/support/Deployment.h"
#include "tests/support/Suite.h"

namespace sw::test {

struct Printed {
    bool succeeded = false;
    QString output;
    QString errors;
};

/// Gives each test a new stack on the lab, and fails it unless a destroy then leaves the project empty.
class GuestSuite : public QObject {
    Q_OBJECT

protected:
    /// A network, a key and an open group, for `guest`.
    static const QByteArray site;
    /// A real server with a floating address, as lines of a stack file. `more` are its own lines.
    static QByteArray guest(const QByteArray &key, const QByteArray &more = {});
    /// Lines for `guest`: a package that is there from the start, whose service answers only a minute after
    /// cloud-init has ended.
    static QByteArray lateService(const QByteArray &packages, const QByteArray &service);

    void useExample(const QString &name) const;
    /// What a shell command prints as root on a server, reached without SSH; or how it failed.
    QString on(const QString &server, const QString &command) const;
    /// Runs "docker" or "kubectl" from the guests' own packages, on this machine.
    Printed client(const QString &program, const QStringList &arguments) const;
    /// Applies with the resource's installer run again.
    RunResult rerun(const QString &address) const;
    /// With its secrets.
    StoredStack unlocked() const;
    bool told(const QString &address, const QString &text) const;

    std::unique_ptr<Deployment> m_stack;
    QStringList m_output; ///< All that commands have printed in this test.
    std::function<void(const RunEvent &)> m_onEvent;

private slots:
    void initTestCase();
    void init();
    void cleanup();

private:
    QTemporaryDir m_clients;
};

} // namespace sw::test
