#include "gui/document/FileWatcher.h"

#include <QFileInfo>

namespace sw {

FileWatcher::FileWatcher()
{
    m_settle.setSingleShot(true);
    m_settle.setInterval(100);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (attach())
            m_settle.start();
    });
    connect(&m_settle, &QTimer::timeout, this, [this] {
        attach();
        emit changed();
    });
}

void FileWatcher::watch(QStringList paths)
{
    paths.removeIf([](const QString &path) { return path.isEmpty() || path.startsWith(':'); });
    if (paths == m_paths)
        return;
    m_settle.stop();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    m_paths = paths;
    attach();
}

/// True if there is a file that was not watched until now.
bool FileWatcher::attach()
{
    bool found = false;
    for (const QString &path : std::as_const(m_paths)) {
        // Its folder may be yet to come too.
        QFileInfo folder(QFileInfo(path).absolutePath());
        while (!folder.exists() && folder.absolutePath() != folder.filePath())
            folder = QFileInfo(folder.absolutePath());
        if (folder.exists() && !m_watcher.directories().contains(folder.filePath()))
            m_watcher.addPath(folder.filePath());
        if (!m_watcher.files().contains(path) && QFileInfo::exists(path) && m_watcher.addPath(path))
            found = true;
    }
    return found;
}

} // namespace sw
