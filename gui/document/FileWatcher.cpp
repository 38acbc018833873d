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

void FileWatcher::watch(const QString &path)
{
    m_settle.stop();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    m_path = path;
    if (const QString folder = QFileInfo(path).path(); !path.isEmpty() && QFileInfo::exists(folder))
        m_watcher.addPath(folder);
    attach();
}

/// True if the file was not watched until now.
bool FileWatcher::attach()
{
    return m_watcher.files().isEmpty() && QFileInfo::exists(m_path) && m_watcher.addPath(m_path);
}

} // namespace sw
