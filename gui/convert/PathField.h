#pragma once

#include <QWidget>

class QLineEdit;

namespace sw {

/// A path to type, to drop, or to pick with the system's dialog.
class PathField final : public QWidget {
    Q_OBJECT

public:
    enum class Wanted { Folder, File, NewFile };

    /// Picking starts in `folder`, to which a typed path is relative.
    PathField(const QString &name, Wanted wanted, const QString &title, const QString &folder);

    /// Absolute, or empty.
    QString path() const;
    /// Fills the field, unless the user has.
    void suggest(const QString &path);
    void setPlaceholder(const QString &text);
    void setFilter(const QString &filter) { m_filter = filter; }
    void setFolder(const QString &folder) { m_folder = folder; }
    QWidget *button() const { return m_button; }

signals:
    void changed();

private:
    void pick();

    QLineEdit *m_text;
    QWidget *m_button;
    Wanted m_wanted;
    QString m_folder;
    QString m_filter;
    QString m_suggested;
};

} // namespace sw
