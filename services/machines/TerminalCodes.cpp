#include "services/machines/TerminalCodes.h"

#include <QRegularExpression>
#include <QStringList>

namespace sw {

QString withoutTerminalCodes(QString text)
{
    static const QRegularExpression sequences(
        R"((?:\x1b\[|\x9b)[0-?]*+[ -/]*+[@-~]?|\x1b[\]PX^_][^\x07\x1b\n]*+(?:\x07|\x1b\\)?|\x1b[ -/]*+[0-~]?)");
    // With the marks that turn text around, which could make a line say something else.
    static const QRegularExpression controls(
        R"([\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\x{2028}-\x{202e}\x{2066}-\x{2069}])");
    QStringList lines = text.replace(sequences, {}).replace(controls, {}).split('\n');
    for (QString &line : lines)
        line = line.section('\r', -1, -1, QString::SectionSkipEmpty);
    return lines.join('\n');
}

} // namespace sw
