#pragma once

#include "model/convert/Report.h"
#include "model/diagnostics/Result.h"

#include <functional>

namespace sw {

/// The comment that stands for an omission in a written file.
struct OmissionMark {
    SourceLocation place; ///< Unknown if there is none.
    QString firstLine;    ///< By which it is found again after an edit.
};

/// An import or an export that is ready to be written.
struct Converted {
    Result<convert::Conversion> conversion;
    QStringList sources;       ///< What writing it must never replace.
    QList<OmissionMark> marks; ///< In the order of the omissions.
};

using Converter = std::function<Result<convert::Conversion>()>;

/// The files are in English and the report is in the user's language, so it may convert twice.
Converted withEnglishFiles(const Converter &converter);

} // namespace sw
