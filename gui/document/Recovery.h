#pragma once

#include "gui/document/DocumentFile.h"

#include <QDateTime>
#include <QLockFile>

namespace sw {

/// Edits that a studio had not saved when it died.
struct RecoveredEdits {
    QString copy; ///< The file that holds them.
    QString path; ///< Of their document; empty if it never had a file.
    QDateTime time;
    QString text;
    Positions positions;
};

/// Keeps a private copy of unsaved edits, and finds the copies of studios that died.
class Recovery final : public QObject {
    Q_OBJECT

public:
    Recovery(Document *document, DocumentFile *file, const QString &folder);

    /// Newest first.
    const QList<RecoveredEdits> &found() const { return m_found; }
    /// Puts the edits into the open document, as a step that can be undone.
    void restore(const RecoveredEdits &edits);
    /// For when the user has chosen to lose the present edits.
    void discard();

signals:
    void foundChanged();

private:
    void sync();

    Document *m_document;
    DocumentFile *m_file;
    QString m_copy;
    QLockFile m_lock;
    QList<RecoveredEdits> m_found;
    QTimer m_pause;
    Background m_background;
};

} // namespace sw
