#pragma once

#include "gui/theme/Theme.h"

#include <QSettings>

namespace sw {

/// All that the studio remembers between runs. No variable's value is among it.
class Preferences final : public QObject {
    Q_OBJECT

public:
    /// The newest first.
    QStringList recentFiles() const;
    void addRecentFile(const QString &path);
    void clearRecentFiles();

    Theme::Mode theme() const;
    void setTheme(Theme::Mode mode);

    QByteArray geometry() const;
    QByteArray docks() const;
    void setWindow(const QByteArray &geometry, const QByteArray &docks);

signals:
    void recentFilesChanged();

private:
    QSettings m_settings;
};

} // namespace sw
