#include "model/Limits.h"
#include "model/Translation.h"
#include "model/yaml/Encoding.h"
#include "model/yaml/SourceText.h"
#include "model/yaml/Yaml.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace sw {
namespace {

Diagnostic fileTooLarge(const QString &file, qint64 mostBytes)
{
    return Diagnostic::error("file-too-large",
                             Tr::tr("The file is larger than the limit of %1 MiB").arg(mostBytes >> 20),
                             Tr::tr("Check that it is the right file, or split it up."), {file});
}

QString withUnixLineEnds(QString text)
{
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

Diagnostic badEncoding(const QString &message, const QString &goodStart, const QString &file)
{
    const SourceText start(file, withUnixLineEnds(goodStart));
    return Diagnostic::error("invalid-encoding", message, Tr::tr("Save the file as UTF-8."),
                             start.location(start.text().size()));
}

char16_t unitAt(const QByteArray &bytes, qsizetype offset, Encoding encoding)
{
    const auto first = quint8(bytes[offset]);
    const auto second = quint8(bytes[offset + 1]);
    return encoding == Encoding::Utf16Big ? first << 8 | second : second << 8 | first;
}

Result<QString> decodeUtf8(QByteArray bytes, const QString &file)
{
    while (bytes.startsWith("\xEF\xBB\xBF"))
        bytes.remove(0, 3);
    const QString text = QString::fromUtf8(bytes.constData(), bytes.size());
    const QByteArray again = text.toUtf8();
    if (again == bytes)
        return text;
    const qsizetype good = std::ranges::mismatch(std::as_const(bytes), again).in1 - bytes.cbegin();
    return badEncoding(
        Tr::tr("The text here is not UTF-8; the file may be in Latin-1 or another older encoding"),
        QString::fromUtf8(bytes.constData(), good), file);
}

Result<QString> decodeUtf16(const QByteArray &bytes, Encoding encoding, const QString &file)
{
    QString text;
    bool pairOpen = false;
    qsizetype offset = unitAt(bytes, 0, encoding) == QChar::ByteOrderMark ? 2 : 0;
    for (; offset + 1 < bytes.size(); offset += 2) {
        const QChar unit = unitAt(bytes, offset, encoding);
        if (unit.isLowSurrogate() != pairOpen || unit.isNull())
            break;
        pairOpen = unit.isHighSurrogate();
        text += unit;
    }
    if (offset == bytes.size() && !pairOpen)
        return text;
    return badEncoding(
        Tr::tr("The text here is neither UTF-8 nor UTF-16; the file may be cut off, binary or in UTF-32"),
        text.chopped(pairOpen ? 1 : 0), file);
}

} // namespace

/// Without a BOM, the byte order shows in the separators, which text in every script has.
Encoding detectEncoding(const QByteArray &bytes)
{
    if (bytes.startsWith("\xFF\xFE"))
        return Encoding::Utf16Little;
    if (bytes.startsWith("\xFE\xFF"))
        return Encoding::Utf16Big;
    if (bytes.size() < 2 || !bytes.contains('\0'))
        return Encoding::Utf8;
    const auto evidence = [&](Encoding encoding) {
        const char16_t first = unitAt(bytes, 0, encoding);
        qsizetype count = first > 0 && first < 0x80 ? 2 : 0;
        for (qsizetype i = 0; i + 1 < bytes.size(); i += 2) {
            const char16_t unit = unitAt(bytes, i, encoding);
            count += unit == ' ' || unit == ':' || unit == '\n' || unit == '\r' ? 2 : 0;
        }
        return count;
    };
    const qsizetype little = evidence(Encoding::Utf16Little);
    const qsizetype big = evidence(Encoding::Utf16Big);
    // One stray zero in a UTF-8 file must not pass for UTF-16.
    if (std::max(little, big) == 0 || bytes.count('\0') < 2)
        return Encoding::Utf8;
    return little >= big ? Encoding::Utf16Little : Encoding::Utf16Big;
}

Result<QString> decodeExactly(const QByteArray &bytes, const QString &file)
{
    const Encoding encoding = detectEncoding(bytes);
    return encoding == Encoding::Utf8 ? decodeUtf8(bytes, file) : decodeUtf16(bytes, encoding, file);
}

Result<QByteArray> readUserFile(const QString &path)
{
    return readUserFile(path, limits::fileBytes);
}

Result<QByteArray> readUserFile(const QString &path, qint64 mostBytes)
{
    const auto refusal = [&](const char *code, const QString &message, const QString &hint) {
        return Diagnostic::error(code, message, hint, {path});
    };
    const QFileInfo info(path);
    if (!info.exists())
        return refusal("file-not-found", Tr::tr("There is no file \"%1\"").arg(path),
                       Tr::tr("Check the path."));
    if (info.isDir())
        return refusal("file-is-folder", Tr::tr("\"%1\" is a folder, not a file").arg(path),
                       Tr::tr("Name a file within it."));
    // Checked before opening, which would block on a pipe that has no writer.
    if (!info.isFile())
        return refusal("file-not-regular", Tr::tr("\"%1\" is a device, pipe or socket, not a file").arg(path),
                       Tr::tr("Save the content to a file, and name that."));
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(mostBytes + 1) : QByteArray();
    if (file.error() != QFile::NoError)
        return refusal("file-unreadable", Tr::tr("Cannot read \"%1\": %2").arg(path, file.errorString()),
                       Tr::tr("Check the file's owner and permissions."));
    if (bytes.size() > mostBytes)
        return fileTooLarge(path, mostBytes);
    // A deep copy gives back the room that was reserved for the largest file.
    return QByteArray(bytes.constData(), bytes.size());
}

Result<QString> decodeText(const QByteArray &bytes, const QString &file)
{
    if (bytes.size() > limits::fileBytes)
        return fileTooLarge(file, limits::fileBytes);
    auto text = decodeExactly(bytes, file);
    if (!text)
        return text;
    return withUnixLineEnds(std::move(*text));
}

} // namespace sw
