#pragma once

#include "gui/document/Document.h"
#include "gui/document/FileWatcher.h"

namespace sw {

/// Keeps a document and its files in step: the stack file, and `FILE.layout.json` beside it.
class DocumentFile final : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void(const Status &)>;

    explicit DocumentFile(Document *document);

    /// Empty for a document that has never been saved.
    const QString &path() const { return m_path; }
    /// The file's name, or "Untitled".
    QString title() const;
    /// Its path, or what stands for one until it is saved.
    QString location() const;
    bool isModified() const { return !m_document->undoStack()->isClean(); }

    /// A document with no file yet.
    void create(const QString &text);
    /// After a failure the document is empty, and follows the path in case the file appears.
    void open(const QString &path, const Then &then);
    /// Each file is replaced whole or not at all. An empty path is the present one.
    void save(const QString &path, const Then &then);
    /// Takes the disk's version, as a step that can be undone.
    void reload();

signals:
    /// The path, or whether there are unsaved edits.
    void changed();
    /// Another program has changed the file while there are unsaved edits.
    void conflicted();
    void failed(const sw::Diagnostics &why);

private:
    struct OnDisk {
        QByteArray bytes;
        QString text;
        Positions positions;
    };

    static Result<OnDisk> read(const QString &path);
    void follow(const QString &path, const OnDisk &content);
    void compareWithDisk(bool overEdits);

    Document *m_document;
    QString m_path;
    OnDisk m_disk;            ///< As last read or written.
    quint64 m_generation = 0; ///< Tells an answer about this file from one about the last.
    FileWatcher m_watcher;
    Background m_background;
};

} // namespace sw
