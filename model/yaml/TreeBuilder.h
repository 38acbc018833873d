#pragma once

#include "model/yaml/QuotingMistakes.h"

#include <optional>

namespace sw {

/// A failure that quotes may cure.
struct SyntaxProblem {
    qsizetype offset = 0;
    ResumePoint resume;
    QString description;                ///< In libyaml's words.
    std::optional<qsizetype> construct; ///< Where the thing that was being read began.
};

struct TreeAttempt {
    YamlPtr root; ///< Null after a syntax problem, or an error that leaves no usable tree.
    Diagnostics diagnostics;
    std::optional<SyntaxProblem> problem;
};

/// One pass of libyaml over the text, within the limits and without recursion.
TreeAttempt buildYamlTree(const std::shared_ptr<const SourceText> &source, bool holdsSecrets);

} // namespace sw
