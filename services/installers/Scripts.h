#pragma once

#include "services/installers/Installation.h"

#include <vector>

namespace sw::installers {

using Environment = QMap<QString, QString>;

/// The files of services/installers/scripts.
enum class ScriptFile { Docker, Node, Cluster };

/// Calls one of the file's functions as root. `function` is the script's last line.
Script script(ScriptFile file, const char *function, Environment environment = {});
/// The same, for a function whose output is for the caller alone.
Script quietScript(ScriptFile file, const char *function, Environment environment = {});
Task<Status> perform(Machine *machine, Script script);

/// What a script told with `fact`.
struct Facts {
    QMap<QString, QByteArray> entries;

    QString text(const QString &name) const { return QString::fromUtf8(entries.value(name)).trimmed(); }
    bool has(const QString &name) const { return !text(name).isEmpty(); }
};

Task<Result<Facts>> gather(Machine *machine, Script script);

/// Starts a service, or restarts it if its files have changed, and waits until it answers or systemd gives up
/// on it. `title` is its name for people. Returns the answer; "service-failed" quotes its journal.
Task<Result<QString>> startService(Machine *machine, ScriptFile file, QString service, QString title);

/// Waits for all, and fails with the problems of all that fail.
Task<Status> allOf(std::vector<Task<Status>> tasks);

/// With brackets around an IPv6 address.
QString hostInUrl(const QString &host);
QStringList textsOf(const Value &list);
Value listOf(const QStringList &texts);

} // namespace sw::installers
