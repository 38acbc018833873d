#include "services/ssh/HostPatterns.h"

namespace sw::ssh {
namespace {

// Qt's wildcards would take the brackets of "[host]:2222" for a set.
bool matchesPattern(QStringView name, QStringView pattern)
{
    qsizetype next = 0;
    qsizetype afterStar = -1;
    qsizetype starEnd = 0;
    for (qsizetype at = 0; at < name.size();) {
        if (next < pattern.size() && pattern[next] == '*') {
            afterStar = ++next;
            starEnd = at;
        } else if (next < pattern.size() && (pattern[next] == '?' || pattern[next] == name[at])) {
            ++next;
            ++at;
        } else if (afterStar >= 0) {
            next = afterStar;
            at = ++starEnd;
        } else {
            return false;
        }
    }
    return pattern.sliced(next).count('*') == pattern.size() - next;
}

} // namespace

bool matchesPatterns(const QString &name, const QStringList &patterns)
{
    bool matched = false;
    for (const QStringView pattern : patterns) {
        if (!pattern.startsWith('!'))
            matched = matched || matchesPattern(name, pattern);
        else if (matchesPattern(name, pattern.sliced(1)))
            return false;
    }
    return matched;
}

} // namespace sw::ssh
