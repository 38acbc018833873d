#pragma once

#include "gui/theme/Theme.h"

#include <QPointF>
#include <QSettings>

namespace sw {

/// What was in sight when the studio was last closed.
struct ViewState {
    QString file;
    qreal zoom = 0; ///< 0 while the whole topology is kept in sight.
    QPointF centre;
    bool showsYaml = false;
};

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

    /// A code such as "de", or empty for the system's.
    QString language() const;
    void setLanguage(const QString &code);

    QByteArray geometry() const;
    QByteArray docks() const;
    void setWindow(const QByteArray &geometry, const QByteArray &docks);

    ViewState view() const;
    void setView(const ViewState &view);

signals:
    void recentFilesChanged();

private:
    QSettings m_settings;
};

} // namespace sw
