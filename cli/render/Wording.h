#pragma once

#include "cli/terminal/Text.h"
#include "services/exchange/Reports.h"

/// Words, styles and paces that several reports share.
namespace sw::cli {

constexpr Duration redrawInterval(200);
/// How long a pipe goes without a sign of life.
constexpr Duration reminderInterval(15'000);

struct ActionWords {
    QString symbol;
    Style style = Style::Plain;
    QString planned;  ///< "create"
    QString ongoing;  ///< "creating"
    QString finished; ///< "created"
};

ActionWords wordsFor(Action action);
/// "0.4s", "12s", "3m05s", "1h02m".
QString durationText(Duration duration);
/// The first few, then "and 3 more".
QString shortList(const QStringList &items, qsizetype most);
/// Names stack, cloud and project, and says when it is simulated or production.
Line targetLine(const Target &target);

} // namespace sw::cli
