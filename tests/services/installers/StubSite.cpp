#include "tests/services/installers/StubSite.h"

#include "model/kinds/Kind.h"
#include "model/yaml/Yaml.h"
#include "services/async/Blocking.h"
#include "tests/support/Suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace sw::test {
namespace {

/// `value` without the key at `path`, which passes through lists.
Value leftOut(const Value &value, const QStringList &path)
{
    if (value.isList()) {
        Value::List items;
        for (const Value &item : value.asList())
            items += leftOut(item, path);
        return items;
    }
    Value::Map entries = value.asMap();
    if (path.size() == 1)
        entries.remove(path.first());
    else if (entries.contains(path.first()))
        entries[path.first()] = leftOut(entries[path.first()], path.mid(1));
    return entries;
}

} // namespace

StubMachine::StubMachine(StubSite *site, const QString &name, int number)
    : given{.id = name,
            .label = name,
            .name = name,
            .fixedAddress = "10.0.0." + QString::number(number),
            .publicAddress = "198.51.100." + QString::number(number),
            .user = "debian",
            .isServer = true},
      m_site(site), m_root(site->path(name))
{
    for (const char *folder : {"/bin", "/run/systemd/system", "/etc/apt/sources.list.d", "/etc/yum.repos.d"})
        QDir().mkpath(m_root + folder);
    write("/state/hostname", name.toUtf8());
    write("/state/address", given.fixedAddress.toUtf8());
    write("/etc/hosts", "127.0.0.1 localhost\n");
    write("/proc/meminfo", "MemTotal: 4000000 kB\n");
    write("/proc/swaps", "Filename Type\n");
    write("/sys/class/net/eth0/mtu", "1500\n");
    for (const char *program : {"apt-get", "apt-cache", "apt-mark", "dpkg", "curl", "getent", "ip", "uname",
                                "nproc", "ss", "systemctl", "journalctl", "modprobe", "sysctl", "sync"})
        provide(program);
}

QByteArray StubMachine::read(const QString &path) const
{
    return QFile::exists(m_root + path) ? readFile(m_root + path).replace(m_root.toUtf8(), "") : QByteArray();
}

void StubMachine::write(const QString &path, const QByteArray &content) const
{
    writeFile(m_root + path, content);
}

void StubMachine::provide(const QString &program) const
{
    QFile::link(m_site->path("stub"), m_root + "/bin/" + program);
}

void StubMachine::withdraw(const QString &program) const
{
    QFile::remove(m_root + "/bin/" + program);
}

ScriptOutcome StubMachine::runHere(const Script &script) const
{
    static const QRegularExpression searchPath("\nexport PATH=[^\n]*");
    static const QRegularExpression systemFolder(R"((?<![\w./])/(etc|var|run|proc|sys)/)");
    // Were the real search path to stay, the script could reach this computer's own programs.
    QString text = QString(script.text).remove(searchPath).replace(systemFolder, m_root + "/\\1/");
    if (text.contains("PATH="))
        qFatal("A script sets its search path in a new way.");
    QProcessEnvironment environment;
    for (const auto &[name, value] : variables.asKeyValueRange())
        environment.insert(name, value);
    for (const auto &[name, value] : script.environment.asKeyValueRange())
        environment.insert(name, name == "FILE" ? m_root + value : value);
    environment.insert("PATH", m_root + "/bin:" + m_site->path("tools"));
    environment.insert("STUB_ROOT", m_root);
    environment.insert("STUB_SITE", m_site->path("."));
    QProcess shell;
    shell.setProcessEnvironment(environment);
    shell.setStandardInputFile(QProcess::nullDevice());
    shell.start(m_site->path("tools/bash"), {"--norc", "-e", "-o", "pipefail", "-c", text});
    shell.waitForFinished();
    return {.status = shell.exitStatus() == QProcess::NormalExit ? shell.exitCode() : -1,
            .output = shell.readAllStandardOutput().replace(m_root.toUtf8(), ""),
            .lastLines = QString::fromUtf8(shell.readAllStandardError()).split('\n', Qt::SkipEmptyParts)};
}

Task<Result<ScriptOutcome>> StubMachine::attempt(Script script)
{
    if (!reachable)
        co_return Diagnostic::error("unreachable", given.label + " does not answer.", {});
    const QString function = script.text.trimmed().section('\n', -1);
    m_site->mostAtOnce[function] = std::max(m_site->mostAtOnce[function], ++m_site->running[function]);
    co_await m_site->clock.sleep(std::chrono::seconds(1), {});
    --m_site->running[function];
    co_return runHere(script);
}

Task<Result<ScriptOutcome>> StubMachine::run(Script script)
{
    const Result<ScriptOutcome> outcome = co_await attempt(script);
    if (outcome && !outcome->succeeded())
        co_return Diagnostic::error("script-failed",
                                    given.label + ": " + script.text.trimmed().section('\n', -1),
                                    outcome->lastLines.join('\n'));
    co_return outcome;
}

Task<Status> StubMachine::put(QByteArray content, QString path, QString mode)
{
    write(path, content);
    modes[path] = mode;
    co_return Done{};
}

Task<Status> StubMachine::waitFor(QString condition, Script probe, Duration)
{
    const Result<ScriptOutcome> outcome = co_await run(probe);
    co_return outcome ? Status(Done{})
                      : Diagnostic::error("wait-timeout", given.label + ": " + condition,
                                          outcome.diagnostics().first().hint);
}

StubSite::StubSite()
{
    QDir().mkpath(path("tools"));
    QDir().mkpath(path("nodes"));
    writeFile(path("stub"), readFile(TESTS_DIRECTORY "/services/installers/stub"));
    QFile::setPermissions(path("stub"), QFile::ReadOwner | QFile::ExeOwner);
    for (const QString tool : {"awk", "base64", "bash", "cat", "chmod", "cp", "flock", "grep", "ln", "ls",
                               "mkdir", "rm", "sed", "sh", "tail", "timeout", "touch", "tr"})
        QFile::link(QStandardPaths::findExecutable(tool), path("tools/" + tool));
}

StubMachine &StubSite::operator[](const QString &name)
{
    constexpr int firstNumber = 11;
    const auto [entry, isNew] = m_machines.try_emplace(name, this, name, firstNumber + m_made);
    m_made += isNew ? 1 : 0;
    return entry->second;
}

void StubSite::remove(const QString &name)
{
    m_machines.erase(name);
    QDir(path(name)).removeRecursively();
}

Installation StubSite::begin(const Value::Map &fields, const QString &address, Installation *self)
{
    writeFile(path("log"), "");
    mostAtOnce.clear();
    warnings.clear();
    return {.address = address,
            .name = "shop-" + address,
            .fields = fields,
            .applied = m_applied.value(address),
            .memo = memos.value(address),
            .remember = [this, self](const Value::Map &entries) -> Status {
                self->memo.insert(entries);
                self->memo.removeIf([](const Value::Map::iterator &entry) { return entry->isNull(); });
                memos[self->address] = self->memo;
                return Done{};
            },
            .machine = [this](const QString &id) -> Machine * {
                return m_machines.contains(id) ? &m_machines.at(id) : nullptr;
            },
            .swarmManagers = swarmManagers,
            .addressesInUse = addressesInUse,
            .conceal = [this](const QString &secret) { concealed += secret; },
            .warn = [this](const Diagnostic &warning) { warnings += warning; },
            .clock = &clock};
}

Result<Value::Map> StubSite::install(const QString &kind, const Value::Map &fields, const QString &address)
{
    Installation installation;
    installation = begin(fields, address, &installation);
    const Result<Value::Map> result =
        runToEnd((kind == "docker_host" ? installDocker : installKubernetes)(&installation));
    if (result)
        m_applied[address] = fields;
    return result;
}

Status StubSite::uninstall(const QString &kind, const QString &address)
{
    Installation installation;
    installation = begin(m_applied.value(address), address, &installation);
    return runToEnd((kind == "docker_host" ? removeDocker : removeKubernetes)(&installation));
}

Value::Map StubSite::fields(const QByteArray &yaml)
{
    Diagnostics problems;
    const YamlPtr tree = parseYaml('{' + yaml + '}', "fields", problems);
    if (!tree || !problems.isEmpty())
        qFatal("%s", qPrintable(toString(problems)));
    return untypedValue(*tree).asMap();
}

QMap<QString, Value::Map> StubSite::withEachLeftOut(const QString &kind, const Value::Map &fields)
{
    QList<QStringList> paths;
    for (const Field &field : kindNamed(kind).fields) {
        if (!field.required)
            paths += QStringList{field.key};
        for (const Field &inner : field.fields) {
            if (!inner.required)
                paths += QStringList{field.key, inner.key};
        }
    }
    QMap<QString, Value::Map> cases;
    for (const QStringList &path : std::as_const(paths)) {
        const Value::Map less = leftOut(fields, path).asMap();
        cases[path.join('.')] = less == fields ? Value::Map() : less;
    }
    return cases;
}

QStringList StubSite::commands(const QString &pattern) const
{
    return QString::fromUtf8(readFile(path("log")))
        .split('\n', Qt::SkipEmptyParts)
        .filter(QRegularExpression(pattern));
}

} // namespace sw::test
