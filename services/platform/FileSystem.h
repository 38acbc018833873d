#pragma once

#include <QString>

class QFileDevice;
class QFileInfo;

/// What differs between the systems' files. A mode is POSIX's, such as 0644. Windows has no modes: there, one
/// that gives the group and others nothing keeps the file to this user, and any other leaves it to its
/// folder.
namespace sw {

inline constexpr int privateFileMode = 0600;
inline constexpr int privateFolderMode = 0700;

/// For a file that was just made, is open, and has no content yet.
bool setFileMode(QFileDevice &file, int mode);
/// For a file or a folder. Gives the cause of a failure, or else nothing.
QString changeFileMode(const QString &path, int mode);
/// On Windows, 0755 for a folder and 0644 for a file.
int fileMode(const QFileInfo &file);

/// Equal for two clean, absolute paths that differ only in what the system ignores, such as case.
QString pathKey(const QString &path);

} // namespace sw
