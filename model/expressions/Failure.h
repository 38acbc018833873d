#pragma once

#include <QString>

#include <functional>

namespace sw::language {

/// Unwinds the parser or the evaluator. Expression turns it into a Diagnostic, as does the reader of HCL
/// files.
struct Failure {
    QString code;
    QString message;
    QString hint;
    qsizetype offset = -1; ///< When left out, the innermost node that is being evaluated fills it in.
    bool isLimit = false;  ///< Neither `try` nor an untaken branch hides it.
    /// Replaces `hint` when that is costly to work out, since `try` drops most failures unread.
    std::function<QString()> lateHint;
};

/// Runs `work`, and places at `offset` any failure of it that has no place yet.
template <typename Work>
auto placedAt(qsizetype offset, const Work &work)
{
    try {
        return work();
    } catch (Failure &failure) {
        if (failure.offset < 0)
            failure.offset = offset;
        throw;
    }
}

} // namespace sw::language
