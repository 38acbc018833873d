#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace sw {

/// Follows one path, also when an editor saves by replacing the file, and reports a burst of writes once.
class FileWatcher final : public QObject {
    Q_OBJECT

public:
    FileWatcher();

    /// An empty path watches nothing.
    void watch(const QString &path);

signals:
    void changed();

private:
    bool attach();

    QString m_path;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace sw
