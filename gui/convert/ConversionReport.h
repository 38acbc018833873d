#pragma once

#include "services/convert/Converted.h"

#include <QMetaType>

namespace sw {

/// An import or an export that has been written.
struct ConversionReport {
    bool isImport = true;
    QString headline;
    QString nextStep;
    convert::Conversion conversion;
    QList<OmissionMark> marks;
    QString secretFile; ///< A state, of which no line is shown.
    QString cloud;      ///< That a project was read from.

    bool hasFindings() const { return !conversion.skipped.isEmpty() || !conversion.warnings.isEmpty(); }
};

} // namespace sw

Q_DECLARE_METATYPE(sw::ConversionReport)
