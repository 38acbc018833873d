#pragma once

#include "model/diagnostics/Result.h"

namespace sw {

/// What is at a path on this computer.
struct DiskFile {
    bool exists = false;
    bool isPlain = false; ///< Neither a folder, a link nor a device.
    QString digest;       ///< Empty unless it is plain and can be read.
    QString mode;         ///< Such as "0644".

    static DiskFile at(const QString &path);
    static QString digestOf(const QString &content);
};

/// The file has its mode before it has any content, and appears whole or not at all.
Status writeAtomically(const QString &path, const QString &content, const QString &mode);
Status changeMode(const QString &path, const QString &mode);

} // namespace sw
