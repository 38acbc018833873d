#include "services/machines/Probes.h"

#include "model/values/ValueText.h"

namespace sw::probes {
namespace {

// /proc/locks needs no root, unlike asking the package manager.
constexpr const char *packageLockHolder = R"sh(
lock_holder() {
    for lock in /var/lib/dpkg/lock-frontend /var/lib/dpkg/lock /var/lib/apt/lists/lock \
        /var/cache/apt/archives/lock /var/lib/rpm/.rpm.lock; do
        inode=$(stat -c %i "$lock" 2>/dev/null) || continue
        while read -r _ class _ mode pid place _; do
            case "$class $mode $place" in POSIX\ WRITE\ *:"$inode" | OFDLCK\ WRITE\ *:"$inode")
                echo "$lock is held by $(cat "/proc/$pid/comm" 2>/dev/null || echo a process) ($pid)"
                return ;;
            esac
        done </proc/locks
    done
    for lock in /var/lib/dnf/rpmdb_lock.pid /var/cache/dnf/metadata_lock.pid /var/run/yum.pid; do
        pid=$(cat "$lock" 2>/dev/null) || continue
        if [ -n "$pid" ] && [ -d "/proc/$pid" ]; then
            echo "$lock is held by process $pid"
            return
        fi
    done
    return 1
}
)sh";

// A cloud-init that has crashed leaves no result, but then systemd is no longer starting.
constexpr const char *loginStage = R"sh(
cloud_init_runs() {
    [ -e /run/cloud-init/status.json ] && [ ! -e /run/cloud-init/result.json ] || return 1
    case $(systemctl is-system-running 2>/dev/null) in running | degraded) return 1 ;; esac
}
if cloud_init_runs; then echo cloud-init; elif lock_holder >/dev/null; then echo packages; else echo ready; fi
if [ -r /run/cloud-init/result.json ] && ! grep -q '"errors": \[\]' /run/cloud-init/result.json; then echo errors; fi
)sh";

constexpr const char *inHome = R"sh(
case $subject in '~/'*) subject=$HOME${subject#?} ;; esac
)sh";

constexpr const char *portListens = R"sh(
if [ -r /proc/net/tcp ]; then
    grep -qs ":$(printf %04X "$subject") [0:]* 0A " /proc/net/tcp /proc/net/tcp6 && exit
fi
if [ -n "$BASH_VERSION" ]; then : 2>/dev/null <>"/dev/tcp/127.0.0.1/$subject"; else nc -z 127.0.0.1 "$subject"; fi
)sh";

constexpr const char *pageAnswers = R"sh(
if command -v curl >/dev/null; then
    curl -fsSL -g -m 20 -o /dev/null --url "$subject"
elif command -v wget >/dev/null; then
    wget -T 20 -t 1 -O /dev/null "$subject"
else
    python3 -c 'import os, urllib.request; urllib.request.urlopen(os.environ["subject"], timeout=20)'
fi
)sh";

} // namespace

Script readiness()
{
    return {.text = QString::fromLatin1(packageLockHolder) + loginStage, .timeout = std::chrono::minutes(2)};
}

Script packageLockFree()
{
    return {.text = QString::fromLatin1(packageLockHolder) + "if lock_holder; then exit 1; fi"};
}

Script ended(const QString &tag)
{
    return {.text = R"sh(
if [ -r /proc/self/cmdline ]; then running=$({ cat /proc/[0-9]*/cmdline 2>/dev/null || true; } | tr '\0' ' '); else running=$(ps -A -o args=); fi
case $running in *"/step-$tag.run"*) exit 1 ;; esac
)sh",
            .environment = {{"tag", tag}}};
}

Script condition(const Value &waitFor)
{
    static const QMap<QString, QString> scripts{{"port", portListens},
                                                {"file", QString(inHome) + R"(test -e "$subject")"},
                                                {"socket", QString(inHome) + R"(test -S "$subject")"},
                                                {"http", pageAnswers}};
    const QString key = waitFor.asMap().firstKey();
    const QString subject = scalarText(waitFor[key]).value_or(QString());
    return key == "command" ? Script{.text = subject}
                            : Script{.text = scripts[key], .environment = {{"subject", subject}}};
}

} // namespace sw::probes
