#pragma once

#include "gui/theme/Colors.h"
#include "services/history/RunRecord.h"

namespace sw {

/// What the banner says, and the next step that it offers.
struct Notice {
    enum class Offer {
        None,
        ShowProblems,
        ShowVariables,
        ShowOutputs,
        ChooseCloud,
        PlanAgain,
        TakeOver,
        Recover,
        Resume,
        Retry,
        RunAgain ///< A retry of nothing but steps and installers.
    };

    Tone tone = Tone::Accent;
    QString text; ///< Empty when there is nothing to say.
    QString detail;
    Offer offer = Offer::None;

    QString glyph() const;
    QString offerText() const;

    /// What stands between this file and a plan, if anything.
    static Notice about(const StackOverview &overview);
    static Notice about(const RunResult &result, PlanMode mode);
    static Notice aboutRehearsal(const RunResult &result);
    static Notice aboutInterruption(const RunSummary &run);
    static Notice aboutRecovery(const StoredStack &recovered, const Diagnostics &losses);
    static Notice aboutFailure(const Diagnostics &diagnostics);
};

} // namespace sw
