#include "cli/render/SourceLines.h"

#include "model/Limits.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QStringTokenizer>

namespace sw::cli {
namespace {

QString readSource(const QString &path)
{
    // A pipe has been read already, and would block.
    QFile file(path);
    if (!QFileInfo(path).isFile() || file.size() > limits::fileBytes || !file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray bytes = file.read(file.size());
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    return decode(bytes);
}

} // namespace

QHash<int, QString> quotableLines(const QString &path, const QSet<int> &wanted)
{
    static const QRegularExpression openSection(R"(^(resources|outputs|locals)\s*:\s*(#.*)?$)");
    // Indented too, in case the indentation is the mistake.
    static const QRegularExpression closedSection(R"(^[^\s#]|\b(variables|environments|default)\W?\s*:)");
    static const QRegularExpression alias(R"((^|[\s\[{,])\*\w)");
    static const QRegularExpression secretWord("pass|secret|token|private.?key|sensitive",
                                               QRegularExpression::CaseInsensitiveOption);
    if (wanted.isEmpty())
        return {};

    const QString source = readSource(path);
    QHash<int, QString> lines;
    bool open = false;
    int number = 0;
    for (const QStringView view : qTokenize(source, u'\n')) {
        ++number;
        if (view.trimmed().isEmpty())
            continue;
        const QString line = (view.endsWith('\r') ? view.chopped(1) : view).toString();
        open = line.contains(openSection) || (open && !line.contains(closedSection));
        // Through an alias, any line may be a variable's value.
        if (!open && line.contains(alias))
            return {};
        if (open && wanted.contains(number) && !line.contains(secretWord))
            lines[number] = line;
    }
    return lines;
}

} // namespace sw::cli
