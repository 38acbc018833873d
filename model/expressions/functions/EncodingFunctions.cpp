#include "model/Translation.h"
#include "model/expressions/Invocation.h"
#include "model/expressions/functions/Format.h"
#include "model/values/ValueText.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QUrl>

#include <array>
#include <zlib.h>

namespace sw::language {
namespace {

/// zlib's largest window, plus what makes it use gzip's header.
constexpr int gzipWindowBits = MAX_WBITS + 16;

Value callJsonencode(Invocation &call)
{
    return encodeJson(call.arguments.at(0), call.meter);
}

Value callJsondecode(Invocation &call)
{
    call.meter.step(call.text(0).size() / 4);
    // Qt reads only a list or a map at the top.
    const QJsonArray wrapped = QJsonDocument::fromJson('[' + call.text(0).toUtf8() + "\n]").array();
    if (wrapped.size() != 1)
        failArgument(Tr::tr("The text is not valid JSON"), Tr::tr("Check its quotes, commas and brackets."));
    Value value = fromJson(wrapped.first());
    Meter::checkSize(value.weight(), value.depth());
    call.meter.allocate(value.weight() * 4);
    return value;
}

Value asBase64(const QByteArray &bytes, const Invocation &call)
{
    Meter::checkSize(bytes.size() / 3 * 4);
    return call.newText(QString::fromLatin1(bytes.toBase64()));
}

QByteArray base64Argument(const Invocation &call)
{
    const QByteArray text = call.text(0).remove('\n').remove('\r').toUtf8();
    const auto decoded = QByteArray::fromBase64Encoding(text, QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded || text.size() % 4 != 0)
        failArgument(Tr::tr("The text is not valid Base64"),
                     Tr::tr("Use the standard alphabet, with padding."));
    return *decoded;
}

Value asUtf8Text(const QByteArray &bytes, const Invocation &call)
{
    // Qt drops a leading byte order mark, so something else goes first.
    const QString text = QString::fromUtf8(QByteArrayView(' ' + bytes)).sliced(1);
    if (text.toUtf8() != bytes)
        failArgument(Tr::tr("The decoded bytes are not UTF-8 text"), Tr::tr("Keep binary data in Base64."));
    return call.newText(text);
}

Value callBase64encode(Invocation &call)
{
    return asBase64(call.text(0).toUtf8(), call);
}

Value callBase64decode(Invocation &call)
{
    return asUtf8Text(base64Argument(call), call);
}

Value callFilebase64(Invocation &call)
{
    return asBase64(call.fileBytes(), call);
}

/// Runs all the input through deflate() or inflate().
QByteArray pumped(z_stream &stream, int (*pump)(z_streamp, int), QByteArray input, Meter &meter)
{
    meter.step(input.size() / 8);
    stream.next_in = reinterpret_cast<Bytef *>(input.data());
    stream.avail_in = uInt(input.size());
    QByteArray output;
    std::array<char, 8192> chunk{};
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef *>(chunk.data());
        stream.avail_out = uInt(chunk.size());
        status = pump(&stream, Z_FINISH);
        const bool wantsRoom = (status == Z_OK || status == Z_BUF_ERROR) && stream.avail_out == 0;
        if (status != Z_STREAM_END && !wantsRoom)
            failArgument(Tr::tr("The bytes are not valid gzip data"),
                         Tr::tr("Give what base64gzip() makes."));
        output.append(chunk.data(), qsizetype(chunk.size() - stream.avail_out));
        meter.scan(qint64(chunk.size()));
        Meter::checkSize(output.size());
    }
    return output;
}

Value callBase64gzip(Invocation &call)
{
    constexpr int memoryLevel = 8;
    constexpr int unknownSystem = 255;
    z_stream stream{};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipWindowBits, memoryLevel, Z_DEFAULT_STRATEGY);
    const auto end = qScopeGuard([&] { deflateEnd(&stream); });
    // By default the header names this system, and a colleague's plan would differ.
    gz_header header{.os = unknownSystem};
    deflateSetHeader(&stream, &header);
    return asBase64(pumped(stream, deflate, call.text(0).toUtf8(), call.meter), call);
}

Value callBase64gunzip(Invocation &call)
{
    z_stream stream{};
    inflateInit2(&stream, gzipWindowBits);
    const auto end = qScopeGuard([&] { inflateEnd(&stream); });
    return asUtf8Text(pumped(stream, inflate, base64Argument(call), call.meter), call);
}

Value callUrlencode(Invocation &call)
{
    return call.newText(QString::fromLatin1(QUrl::toPercentEncoding(call.text(0), " ").replace(' ', '+')));
}

Value callUrldecode(Invocation &call)
{
    static const QRegularExpression strayPercent("%(?![0-9a-fA-F]{2})");
    if (call.text(0).contains(strayPercent))
        failArgument(Tr::tr("A percent sign is not followed by two hexadecimal digits"),
                     Tr::tr("Write a percent sign itself as %25."));
    return asUtf8Text(QByteArray::fromPercentEncoding(call.text(0).toUtf8().replace('+', ' ')), call);
}

/// RFC 4180, with empty lines left out.
QList<QStringList> csvRows(const QString &text, Meter &meter)
{
    static const QRegularExpression cell(R"re((?:"((?:[^"]++|"")*+)"|([^",\n]*+))(,|\n|\z))re");
    QList<QStringList> rows;
    QStringList row;
    for (qsizetype at = 0; at < text.size() || !row.isEmpty();) {
        meter.step(20);
        const QRegularExpressionMatch match =
            cell.match(text, at, QRegularExpression::NormalMatch,
                       QRegularExpression::AnchorAtOffsetMatchOption
                           | QRegularExpression::DontCheckSubjectStringMatchOption);
        if (!match.hasMatch())
            failArgument(Tr::tr("Row %1 of the CSV has a stray quote").arg(rows.size() + 1),
                         Tr::tr("Put the whole field in quotes, and double those within it."));
        at = match.capturedEnd();
        if (row.isEmpty() && match.capturedView() == u"\n")
            continue;
        row += match.captured(1).replace("\"\"", "\"") + match.captured(2);
        if (match.capturedView(3) != u",")
            rows += std::exchange(row, {});
    }
    return rows;
}

Value callCsvdecode(Invocation &call)
{
    // The round trip mends half a surrogate pair, since the pattern does not check for one.
    QList<QStringList> rows =
        csvRows(QString::fromUtf8(QByteArrayView(call.text(0).toUtf8())).replace("\r\n", "\n"), call.meter);
    QStringList columns = rows.value(0);
    if (columns.isEmpty() || columns.removeDuplicates() > 0)
        failArgument(Tr::tr("The CSV has no header of unique names"),
                     Tr::tr("Name each column once in the first line."));
    ListBuilder records(call.meter);
    for (qsizetype index = 1; index < rows.size(); ++index) {
        if (rows[index].size() != columns.size())
            failArgument(Tr::tr("Row %1 of the CSV is not as long as its header").arg(index + 1),
                         Tr::tr("Give each row one field for each column."));
        MapBuilder record(call.meter);
        for (qsizetype column = 0; column < columns.size(); ++column)
            record.set(columns[column], call.newText(rows[index][column]));
        records.add(record.value());
    }
    return records.value();
}

} // namespace

QList<Function> encodingFunctions()
{
    const Parameter text{"text", Takes::Text};
    return {
        {"base64encode",
         {text},
         callBase64encode,
         QT_TRANSLATE_NOOP("Functions", "The text's UTF-8 bytes in Base64.")},
        {"jsonencode",
         {{"value"}},
         callJsonencode,
         QT_TRANSLATE_NOOP("Functions", "The value as compact JSON.")},
        {"base64decode",
         {text},
         callBase64decode,
         QT_TRANSLATE_NOOP("Functions", "The UTF-8 text that the Base64 holds.")},
        {"base64gunzip",
         {text},
         callBase64gunzip,
         QT_TRANSLATE_NOOP("Functions", "The UTF-8 text that base64gzip packed.")},
        {"base64gzip",
         {text},
         callBase64gzip,
         QT_TRANSLATE_NOOP("Functions", "The text compressed with gzip, in Base64.")},
        {"csvdecode",
         {text},
         callCsvdecode,
         QT_TRANSLATE_NOOP("Functions", "A map for each row, with the first row as the keys.")},
        {"filebase64",
         {{"path", Takes::Text}},
         callFilebase64,
         QT_TRANSLATE_NOOP("Functions", "A file's bytes in Base64.")},
        {"jsondecode",
         {text},
         callJsondecode,
         QT_TRANSLATE_NOOP("Functions", "The value that the JSON describes.")},
        {"urldecode",
         {text},
         callUrldecode,
         QT_TRANSLATE_NOOP("Functions", "The text behind a part of a query string.")},
        {"urlencode",
         {text},
         callUrlencode,
         QT_TRANSLATE_NOOP("Functions", "The text as a part of a query string.")},
    };
}

} // namespace sw::language
