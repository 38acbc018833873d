#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace sw {

/// Follows files, also when an editor saves by replacing one, and reports a burst of writes once.
class FileWatcher final : public QObject {
    Q_OBJECT

public:
    FileWatcher();

    /// In place of those before. They need not exist yet.
    void watch(QStringList paths);

signals:
    void changed();

private:
    bool attach();

    QStringList m_paths;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace sw
