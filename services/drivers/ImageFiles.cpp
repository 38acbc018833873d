#include "services/drivers/ImageFiles.h"

#include "model/Translation.h"
#include "model/yaml/Yaml.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QMutex>

using namespace std::chrono_literals;

namespace sw {
namespace {

/// The studio plans often, and from more than one thread.
class KnownDigests {
public:
    QString find(const QString &version)
    {
        const QMutexLocker lock(&m_mutex);
        return m_digests.value(version);
    }

    void keep(const QString &version, const QString &digest)
    {
        const QMutexLocker lock(&m_mutex);
        m_digests[version] = digest;
    }

private:
    QMutex m_mutex;
    QHash<QString, QString> m_digests;
};

/// Empty for a file so new that a further change might leave its times as they are.
QString versionOfFile(const QFileInfo &info)
{
    const QDateTime changed = std::max(info.lastModified(), info.metadataChangeTime());
    if (changed.secsTo(QDateTime::currentDateTimeUtc()) < 3)
        return {};
    return QStringLiteral("%1 %2 ").arg(info.size()).arg(changed.toMSecsSinceEpoch())
           + info.canonicalFilePath();
}

Task<Result<QString>> hashInPieces(const Errand *errand, QString path)
{
    constexpr qint64 pieceSize = 4 << 20;
    QCryptographicHash hash(QCryptographicHash::Sha512);
    QFile file(path);
    for (bool readable = file.open(QIODevice::ReadOnly); readable && !file.atEnd();
         readable = file.error() == QFile::NoError) {
        hash.addData(file.read(pieceSize));
        if (!co_await errand->clock->sleep(0ms, errand->caller.cancellation))
            co_return cancelled();
    }
    if (file.error() == QFile::NoError)
        co_return QString::fromLatin1(hash.result().toHex());
    co_return Diagnostic::error("file-unreadable",
                                Tr::tr("Cannot read \"%1\": %2").arg(path, file.errorString()),
                                Tr::tr("Check the file's owner and permissions."));
}

} // namespace

Task<Result<RemoteObject>> digestFile(const Errand *errand, QString path)
{
    static KnownDigests known;
    const QFileInfo info(path);
    if (!info.isFile())
        co_return readUserFile(path, 0).diagnostics();
    if (info.size() == 0) {
        co_return Diagnostic::error("file-empty", Tr::tr("\"%1\" is empty.").arg(path),
                                    Tr::tr("Check that its download or build has finished."));
    }
    const QString version = versionOfFile(info);
    Result<QString> digest = known.find(version);
    if (digest->isEmpty()) {
        errand->report(Tr::tr("Reading %1").arg(info.fileName()));
        digest = co_await hashInPieces(errand, path);
    }
    if (!digest)
        co_return digest.diagnostics();
    if (!version.isEmpty())
        known.keep(version, *digest);
    co_return RemoteObject{.kind = "file", .id = *digest, .attributes = {{"name", path}}};
}

QString diskFormatOf(const QString &path)
{
    struct Signature {
        const char *format;
        qsizetype offset;
        QByteArray bytes;
    };
    static const QList<Signature> signatures{{"qcow2", 0, "QFI\xfb"},         {"vmdk", 0, "KDMV"},
                                             {"vhdx", 0, "vhdxfile"},         {"vhd", 0, "conectix"},
                                             {"vdi", 64, "\x7f\x10\xda\xbe"}, {"iso", 0x8001, "CD001"}};
    QFile file(path);
    const QByteArray header = file.open(QIODevice::ReadOnly) ? file.read(0x9000) : QByteArray();
    for (const Signature &signature : signatures) {
        if (header.mid(signature.offset).startsWith(signature.bytes))
            return signature.format;
    }
    return "raw";
}

} // namespace sw
