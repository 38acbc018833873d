#include "services/sandbox/core/StoreFile.h"

#include "model/Translation.h"
#include "services/platform/FileSystem.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QSaveFile>

namespace sw::simulation {
namespace {

constexpr QByteArrayView fileHeading = "stackwright sandbox 1\n";
constexpr char sealedPrefix = '!';
constexpr qsizetype historyPerObject = 2;

QByteArray encodeLine(const QList<Record> &records)
{
    QJsonArray line;
    for (const Record &record : records) {
        const QJsonValue content = record.object ? QJsonValue(*record.object) : QJsonValue(record.id);
        line.append(QJsonArray{infoOf(record.kind).name, content});
    }
    return QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
}

std::optional<QList<Record>> decodeLine(const QByteArray &line)
{
    const QJsonDocument document = QJsonDocument::fromJson(line);
    if (!document.isArray())
        return std::nullopt;
    QList<Record> records;
    for (const auto entry : document.array()) {
        const auto kind = kindNamed(entry.toArray().at(0).toString());
        const QJsonValue content = entry.toArray().at(1);
        const QString id = content.isObject() ? idOf(content.toObject()) : content.toString();
        if (!kind || id.isEmpty())
            return std::nullopt;
        records.append({*kind, id, content.isObject() ? std::optional(content.toObject()) : std::nullopt});
    }
    return records;
}

} // namespace

Status StoreFile::load(Store &store)
{
    const Result<qsizetype> history = QFileInfo(m_file).size() > 0 ? replay(store) : Result<qsizetype>(0);
    m_file.close();
    if (!history)
        return history.diagnostics();
    store.acceptChanges();

    const QList<Record> records = store.everything();
    if (*history == 0 || *history > historyPerObject * records.size()) {
        if (const Status rewritten = rewrite(records); !rewritten)
            return rewritten;
    }
    if (!m_file.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        return unusable(m_file.errorString());
    return Done{};
}

Status StoreFile::append(const QList<Record> &records)
{
    const QByteArray line = sealed(encodeLine(records));
    const bool endsWhole = m_file.size() == m_wholeSize || m_file.resize(m_wholeSize);
    if (!endsWhole || !m_file.seek(m_wholeSize) || m_file.write(line) != line.size())
        return unusable(m_file.errorString());
    m_wholeSize += line.size();
    return Done{};
}

Result<qsizetype> StoreFile::replay(Store &store)
{
    if (!m_file.open(QIODevice::ReadOnly))
        return unusable(m_file.errorString());
    if (m_file.read(fileHeading.size()) != fileHeading)
        return corrupt(1);

    qsizetype history = 0;
    for (int number = 2;; ++number) {
        m_wholeSize = m_file.pos();
        const QByteArray line = m_file.readLine();
        if (m_file.error() != QFile::NoError)
            return unusable(m_file.errorString());
        if (!line.endsWith('\n'))
            return history;
        const Result<QByteArray> plain = unsealed(line, number);
        if (!plain)
            return plain.diagnostics();
        const auto records = decodeLine(*plain);
        if (!records)
            return corrupt(number);
        for (const Record &record : *records)
            store.apply(record);
        history += records->size();
    }
}

Status StoreFile::rewrite(const QList<Record> &records)
{
    QDir().mkpath(QFileInfo(m_file).absolutePath());
    QSaveFile draft(m_file.fileName());
    if (!draft.open(QIODevice::WriteOnly))
        return unusable(draft.errorString());
    setFileMode(draft, privateFileMode);
    draft.write(fileHeading.toByteArray());
    for (const Record &record : records)
        draft.write(sealed(encodeLine({record})));
    m_wholeSize = draft.pos();
    if (!draft.commit())
        return unusable(draft.errorString());
    return Done{};
}

QByteArray StoreFile::sealed(const QByteArray &line) const
{
    return m_key ? sealedPrefix + m_key->encrypt(line).toBase64() + '\n' : line;
}

Result<QByteArray> StoreFile::unsealed(const QByteArray &line, int number) const
{
    if (!line.startsWith(sealedPrefix))
        return line;
    if (!m_key) {
        return Diagnostic::error(
            "sandbox-encrypted",
            Tr::tr("The sandbox holds sensitive values, and the state's key does not open it."),
            Tr::tr(
                "It holds only simulated objects. Without the key, delete it to start with an empty sandbox."),
            {m_file.fileName()});
    }
    const Result<QByteArray> plain = m_key->decrypt(QByteArray::fromBase64(line.mid(1)));
    return plain ? plain : corrupt(number);
}

Diagnostic StoreFile::unusable(const QString &cause) const
{
    return Diagnostic::error("sandbox-unusable", Tr::tr("The sandbox's file cannot be used: %1").arg(cause),
                             Tr::tr("Check that you may write to it and that its disk has room."),
                             {m_file.fileName()});
}

Diagnostic StoreFile::corrupt(int line) const
{
    return Diagnostic::error(
        "sandbox-corrupt", Tr::tr("The sandbox's file is damaged, or was written by a newer version"),
        Tr::tr("It holds only simulated objects. Delete it to start with an empty sandbox."),
        {m_file.fileName(), line});
}

} // namespace sw::simulation
