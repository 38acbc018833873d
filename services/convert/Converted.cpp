#include "services/convert/Converted.h"

#include "services/language/Language.h"

#include <QMap>

namespace sw {
namespace {

/// Each is keyed by its words, which may be wrapped, and which another comment may follow.
QMap<QString, OmissionMark> marksIn(const QList<convert::WrittenFile> &files)
{
    QMap<QString, OmissionMark> marks;
    for (const convert::WrittenFile &file : files) {
        const QStringList lines = QString::fromUtf8(file.content).split('\n');
        const auto begins = [&](qsizetype line, QStringView start) {
            return line < lines.size() && QStringView(lines[line]).trimmed().startsWith(start);
        };
        constexpr QStringView opening = u"# LEFT OUT";
        for (qsizetype first = 0; first < lines.size(); ++first) {
            if (!begins(first, opening))
                continue;
            QString words = lines[first].section('#', 1);
            for (qsizetype next = first + 1; begins(next, u"#") && !begins(next, opening); ++next)
                words += lines[next].section('#', 1);
            marks[words.simplified()] = {{file.path, int(first + 1), int(lines[first].indexOf('#') + 1)},
                                         lines[first].trimmed()};
        }
    }
    return marks;
}

QList<OmissionMark> marksOf(const convert::Conversion &conversion)
{
    const QMap<QString, OmissionMark> all = marksIn(conversion.files);
    QList<OmissionMark> marks;
    for (const convert::Omission &omission : conversion.skipped) {
        const QString words = omission.mark().simplified();
        const auto found = all.lowerBound(words);
        marks += found != all.end() && found.key().startsWith(words) ? *found : OmissionMark();
    }
    return marks;
}

} // namespace

Converted withEnglishFiles(const Converter &converter)
{
    Result<convert::Conversion> reported = converter();
    if (!reported)
        return {reported};
    const bool translated = isTranslated();
    const InEnglish inEnglish;
    const Result<convert::Conversion> written = translated ? converter() : reported;
    if (!written)
        return {written};
    reported->files = written->files;
    return {reported, {}, marksOf(*written)};
}

} // namespace sw
