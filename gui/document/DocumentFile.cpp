#include "gui/document/DocumentFile.h"

#include "gui/document/BundledModules.h"
#include "model/edit/FileForm.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QSaveFile>

namespace sw {
namespace {

QString layoutPath(const QString &file)
{
    return file + ".layout.json";
}

/// The file may never have been readable, or a change to it may have gone unnoticed.
bool holdsUnseenText(const QString &path, const QByteArrayList &seen)
{
    const Result<QByteArray> bytes = readUserFile(path);
    return bytes ? !seen.contains(*bytes) : QFileInfo(path).isFile();
}

Status writeWhole(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit())
        return Done{};
    return Diagnostic::error(
        "file-unwritable",
        DocumentFile::tr("%1 could not be saved: %2.")
            .arg(QDir::toNativeSeparators(path), file.errorString()),
        DocumentFile::tr("The file is as it was, and your edits are still here. Try Save As."));
}

} // namespace

DocumentFile::DocumentFile(Document *document) : m_document(document)
{
    connect(document->undoStack(), &QUndoStack::cleanChanged, this, &DocumentFile::changed);
    connect(&m_watcher, &FileWatcher::changed, this, [this] { compareWithDisk(false); });
}

QString DocumentFile::title() const
{
    return m_path.isEmpty() ? tr("Untitled") : QFileInfo(m_path).fileName();
}

QString DocumentFile::location() const
{
    return m_path.isEmpty() ? bundledFolder + title() : m_path;
}

Result<DocumentFile::OnDisk> DocumentFile::read(const QString &path)
{
    const Result<QByteArray> bytes = readUserFile(path);
    const Result<QString> text = bytes ? decodeText(*bytes, path) : bytes.diagnostics();
    if (!text)
        return text.diagnostics();
    const Result<QByteArray> layout = readUserFile(layoutPath(path));
    return OnDisk{*bytes, *text,
                  positionsIn(QJsonDocument::fromJson(layout ? *layout : QByteArray()).object())};
}

void DocumentFile::follow(const QString &path, const OnDisk &content)
{
    m_disk = content;
    if (m_path != path) {
        m_path = path;
        ++m_generation;
        m_watcher.watch({path});
    }
    m_document->setLocation(location());
    emit changed();
}

void DocumentFile::create(const QString &text)
{
    ++m_generation;
    follow({}, {});
    m_document->reset(text);
}

void DocumentFile::open(const QString &path, const Then &then)
{
    create({});
    follow(path, {});
    m_background.run([path] { return read(path); },
                     [this, then, generation = m_generation](const Result<OnDisk> &content) {
                         if (generation != m_generation)
                             return;
                         if (content) {
                             m_disk = *content;
                             m_document->reset(content->text, content->positions);
                         }
                         then(content ? Status(Done{}) : Status(content.diagnostics()));
                     });
}

void DocumentFile::save(const QString &path, const Then &then)
{
    const auto job = [target = path.isEmpty() ? m_path : path, former = m_path, origin = location(),
                      disk = m_disk, text = m_document->text(),
                      positions = m_document->positions()]() -> Result<OnDisk> {
        const OnDisk content{encodeLike(text, disk.bytes), text, positions};
        if (target == former && holdsUnseenText(target, {disk.bytes, content.bytes})) {
            return Diagnostic::error(
                "file-changed",
                tr("%1 holds something that is not shown here, so it was not overwritten.")
                    .arg(QDir::toNativeSeparators(target)),
                tr("Reload it, or use Save As."));
        }
        Status written = Done{};
        if (former.isEmpty())
            written = copyBundledModules(sketchOf(YamlEditor(text, {}, origin).tree()).moduleFiles, target);
        if (written)
            written = writeWhole(target, content.bytes);
        if (written && positions != (target == former ? disk.positions : Positions()))
            written = writeWhole(layoutPath(target), QJsonDocument(layoutJson(positions)).toJson());
        return written ? Result<OnDisk>(content) : Result<OnDisk>(written.diagnostics());
    };
    m_background.run(job, [this, path, then, generation = m_generation](const Result<OnDisk> &content) {
        if (generation != m_generation)
            return;
        if (!content) {
            if (content.diagnostics().first().code == u"file-changed")
                compareWithDisk(false);
            return then(content.diagnostics());
        }
        if (content->text == m_document->text() && content->positions == m_document->positions())
            m_document->undoStack()->setClean();
        else
            m_document->undoStack()->resetClean();
        follow(path.isEmpty() ? m_path : path, *content);
        then(Done{});
    });
}

void DocumentFile::reload()
{
    if (!m_path.isEmpty())
        compareWithDisk(true);
}

void DocumentFile::compareWithDisk(bool overEdits)
{
    m_background.run(
        [path = m_path] { return read(path); },
        [this, overEdits, generation = m_generation](const Result<OnDisk> &content) {
            if (generation != m_generation || (content && content->bytes == m_disk.bytes && !overEdits))
                return;
            const bool hasEdits =
                isModified()
                && (m_document->text() != m_disk.text || m_document->positions() != m_disk.positions);
            if (!content) {
                // What is open may now be the only copy.
                m_disk.bytes.clear();
                if (!m_document->text().isEmpty())
                    m_document->undoStack()->resetClean();
                emit failed(content.diagnostics());
            } else if (hasEdits && !overEdits) {
                m_disk = *content;
                m_document->undoStack()->resetClean();
                emit conflicted();
            } else {
                m_disk = *content;
                m_document->replace(tr("Reload"), content->text, content->positions);
                m_document->undoStack()->setClean();
            }
        });
}

} // namespace sw
