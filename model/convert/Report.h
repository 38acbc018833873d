#pragma once

#include "model/diagnostics/Diagnostic.h"

namespace sw::convert {

/// Something of the source that the result does not have.
struct Omission {
    QString what; ///< As the source calls it.
    QString why;  ///< A sentence, which may be followed by what to do.
    SourceLocation place;

    bool operator==(const Omission &) const = default;
    /// For a comment in the written file.
    QString mark() const;
};

struct WrittenFile {
    QString path;
    QByteArray content;
};

/// What an import or an export comes to. Nothing has been written yet.
struct Conversion {
    QList<WrittenFile> files; ///< The main one first.
    int converted = 0;        ///< The resources in all files.
    QList<Omission> skipped;
    Diagnostics warnings; ///< About what was carried over.
};

} // namespace sw::convert
