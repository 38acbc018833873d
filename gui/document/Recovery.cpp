#include "gui/document/Recovery.h"

#include "services/platform/FileSystem.h"

#include <QDir>
#include <QJsonDocument>
#include <QSaveFile>
#include <QUuid>

namespace sw {
namespace {

constexpr QLatin1String formatKey("stackwright_recovery");

QList<RecoveredEdits> findOrphans(const QString &folder)
{
    QList<RecoveredEdits> orphans;
    for (const QFileInfo &entry : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QLockFile owner(entry.filePath() + ".lock");
        owner.setStaleLockTime(0);
        QFile file(entry.filePath());
        if (!owner.tryLock() || !file.open(QIODevice::ReadOnly))
            continue;
        if (const QJsonObject json = QJsonDocument::fromJson(file.readAll()).object(); json[formatKey] == 1)
            orphans += {entry.filePath(), json["path"].toString(), entry.lastModified(),
                        json["text"].toString(), positionsIn(json["layout"].toObject())};
    }
    return orphans;
}

bool writeCopy(const QString &path, const QJsonObject &json)
{
    QSaveFile file(path);
    return file.open(QIODevice::WriteOnly) && setFileMode(file, privateFileMode)
           && file.write(QJsonDocument(json).toJson(QJsonDocument::Compact)) > 0 && file.commit();
}

} // namespace

Recovery::Recovery(Document *document, DocumentFile *file, const QString &folder)
    : m_document(document), m_file(file),
      m_copy(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      m_lock(m_copy + ".lock")
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(1000);
    connect(&m_pause, &QTimer::timeout, this, &Recovery::sync);
    connect(document->undoStack(), &QUndoStack::indexChanged, this, [this] {
        if (!m_pause.isActive())
            m_pause.start();
    });
    connect(document->undoStack(), &QUndoStack::cleanChanged, this, &Recovery::sync);
    m_background.run(
        [this, folder] {
            QDir().mkpath(folder);
            m_lock.tryLock();
            return findOrphans(folder);
        },
        [this](const QList<RecoveredEdits> &orphans) {
            m_found = orphans;
            emit foundChanged();
        });
}

void Recovery::sync()
{
    if (!m_file->isModified())
        return discard();
    const QJsonObject json{{formatKey, 1},
                           {"path", m_file->path()},
                           {"text", m_document->text()},
                           {"layout", layoutJson(m_document->positions())}};
    m_background.run([copy = m_copy, json] { return writeCopy(copy, json); }, [](bool) {});
}

void Recovery::discard()
{
    m_pause.stop();
    m_background.run([copy = m_copy] { return QFile::remove(copy); }, [](bool) {});
}

void Recovery::restore(const RecoveredEdits &edits)
{
    const QString orphan = edits.copy;
    m_document->replace(tr("Recover unsaved edits"), edits.text, edits.positions);
    m_found.removeIf([&](const RecoveredEdits &other) { return other.copy == orphan; });
    sync();
    // The old copy goes only once ours is there.
    m_background.run(
        [copy = m_copy, orphan, needed = m_file->isModified()] {
            return (!needed || QFile::exists(copy)) && QFile::remove(orphan);
        },
        [](bool) {});
    emit foundChanged();
}

} // namespace sw
