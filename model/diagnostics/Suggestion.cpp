#include "model/diagnostics/Suggestion.h"

#include "model/Translation.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace sw {
namespace {

constexpr qsizetype longestComparedWord = 80;
constexpr qsizetype mostListedCandidates = 24;

/// Edit distance in which swapping two neighbours counts once.
qsizetype editDistance(const QString &a, const QString &b)
{
    std::vector<qsizetype> older(b.size() + 1);
    std::vector<qsizetype> previous(b.size() + 1);
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (qsizetype i = 1; i <= a.size(); ++i) {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] != b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

QString closestMatch(const QString &word, const QStringList &candidates)
{
    if (word.size() > longestComparedWord)
        return {};
    const QString lowered = word.toLower();
    QString best;
    qsizetype bestDistance = std::max<qsizetype>(1, word.size() / 3) + 1;
    for (const QString &candidate : candidates) {
        if (std::abs(candidate.size() - word.size()) >= bestDistance)
            continue;
        if (const qsizetype distance = editDistance(lowered, candidate.toLower()); distance < bestDistance) {
            best = candidate;
            bestDistance = distance;
        }
    }
    return best;
}

QString suggestion(const QString &word, const QStringList &candidates)
{
    if (const QString match = closestMatch(word, candidates); !match.isEmpty())
        return Tr::tr("Did you mean \"%1\"?").arg(match);
    if (candidates.isEmpty())
        return Tr::tr("There are none to choose from.");
    QStringList shown = candidates.mid(0, mostListedCandidates);
    if (shown.size() < candidates.size())
        shown += QStringLiteral("...");
    return Tr::tr("Use one of: %1.").arg(shown.join(", "));
}

} // namespace sw
