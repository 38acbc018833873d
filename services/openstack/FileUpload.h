#pragma once

#include <QString>

#include <functional>

namespace sw {

/// A request's body that is read from the disk as it is sent.
struct FileUpload {
    QString path;
    std::function<void(qint64 sent, qint64 total)> onProgress;
};

} // namespace sw
