#pragma once

#include <QCoreApplication>

namespace sw {

/// The translation context of all text that does not belong to a QObject: `Tr::tr("...")`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Stackwright)
};

} // namespace sw
