#include "services/machines/ConsoleKeys.h"

#include <QRegularExpression>

namespace sw {
namespace {

/// Only between the markers: the log also has the fingerprints of the keys that may log in.
QStringList matchesInLastBlock(const QString &log, const QString &title, const QRegularExpression &pattern)
{
    const qsizetype end = log.lastIndexOf("-----END SSH HOST KEY " + title);
    const qsizetype begin = end < 0 ? -1 : log.lastIndexOf("-----BEGIN SSH HOST KEY " + title, end);
    QStringList found;
    for (const QRegularExpressionMatch &match :
         pattern.globalMatch(begin < 0 ? QString() : log.mid(begin, end - begin)))
        found += match.captured();
    return found;
}

} // namespace

ConsoleKeys ConsoleKeys::in(const QString &log)
{
    static const QRegularExpression keyLine(R"((ssh-[\w-]+|ecdsa-sha2-\w+) [A-Za-z0-9+/]+=*)");
    static const QRegularExpression fingerprint("SHA256:[A-Za-z0-9+/]{43}");
    static const QRegularExpression stage(R"(Cloud-init v\. \S+ (running|finished))");
    ConsoleKeys found{.fingerprints = matchesInLastBlock(log, "FINGERPRINTS", fingerprint)};
    for (const QString &line : matchesInLastBlock(log, "KEYS", keyLine)) {
        if (const auto key = PublicKey::parse(line))
            found.keys += *key;
    }
    for (const QRegularExpressionMatch &match : stage.globalMatch(log))
        found.cloudInit = match.captured(1) == "running" ? CloudInit::Running : CloudInit::Finished;
    return found;
}

} // namespace sw
