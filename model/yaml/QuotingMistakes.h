#pragma once

#include "model/yaml/SourceText.h"
#include "model/yaml/Yaml.h"

namespace sw {

/// A place between tokens from which the text can be read again.
struct ResumePoint {
    qsizetype offset = 0;
    int flowDepth = 0; ///< How many `[` and `{` are open there.
};

/// Where the unquoted value that starts at `begin` was meant to end, taking each `${...}` as one piece.
qsizetype intendedScalarEnd(QStringView text, qsizetype begin, bool inFlow);

/// The values that YAML misreads for want of quotes, from `from` to the end of the line that holds `problem`.
/// Empty unless one of them explains the problem.
QList<YamlSpan> findUnquotedValues(QStringView text, ResumePoint from, qsizetype problem);

SourceText withQuotes(const SourceText &source, const QList<YamlSpan> &values);

} // namespace sw
