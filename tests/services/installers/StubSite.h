#pragma once

#include "services/async/VirtualClock.h"
#include "services/installers/Installation.h"

#include <QTemporaryDir>

#include <map>

namespace sw::test {

class StubSite;

/// Runs the installers' real scripts in bash, with a folder for a disk. The only programs are a few plain
/// tools and `stub`, whose answers come from the files in the folder "state".
class StubMachine final : public Machine {
public:
    StubMachine(StubSite *site, const QString &name, int number);

    /// By its path on the machine.
    QByteArray read(const QString &path) const;
    void write(const QString &path, const QByteArray &content) const;
    QString pathOf(const QString &path) const { return m_root + path; }
    void provide(const QString &program) const;
    void withdraw(const QString &program) const;

    const MachineFacts &facts() const override { return given; }
    void report(const QString &) override {}
    Task<Result<ScriptOutcome>> attempt(Script script) override;
    Task<Result<ScriptOutcome>> run(Script script) override;
    Task<Status> put(QByteArray content, QString path, QString mode) override;
    Task<Status> waitFor(QString condition, Script probe, Duration patience) override;
    Task<Status> waitForPackageLock() override { co_return Done{}; }

    MachineFacts given;
    QMap<QString, QString> modes;     ///< Of what was put.
    QMap<QString, QString> variables; ///< What its login gives every script.
    bool reachable = true;

private:
    ScriptOutcome runHere(const Script &script) const;

    StubSite *m_site;
    QString m_root;
};

/// Machines, and what the engine would keep for the resources on them.
class StubSite {
public:
    StubSite();

    /// Made when first named: a systemd machine with apt and nothing installed. Its ID is its name.
    StubMachine &operator[](const QString &name);
    void remove(const QString &name);
    QString path(const QString &name) const { return m_folder.filePath(name); }

    /// Each address keeps its memo.
    Result<Value::Map> install(const QString &kind, const Value::Map &fields, const QString &address = "it");
    Status uninstall(const QString &kind, const QString &address = "it");
    /// From the entries of a flow mapping, in the form in which the engine passes them.
    static Value::Map fields(const QByteArray &yaml);
    /// For F5: `fields` with each optional one left out in turn, also within records, by its path. The path
    /// maps to nothing if `fields` lacks it.
    static QMap<QString, Value::Map> withEachLeftOut(const QString &kind, const Value::Map &fields);

    /// What the stubs were asked in the last run, as "node: program arguments", if it matches.
    QStringList commands(const QString &pattern = {}) const;

    VirtualClock clock;
    QMap<QString, Value::Map> memos;
    QStringList swarmManagers;
    QStringList addressesInUse;
    QStringList concealed;
    Diagnostics warnings;
    QMap<QString, int> running;    ///< By a script's function.
    QMap<QString, int> mostAtOnce; ///< Likewise, in the last run.

private:
    Installation begin(const Value::Map &fields, const QString &address, Installation *self);

    QTemporaryDir m_folder;
    std::map<QString, StubMachine> m_machines;
    QMap<QString, Value::Map> m_applied;
    int m_made = 0;
};

} // namespace sw::test
