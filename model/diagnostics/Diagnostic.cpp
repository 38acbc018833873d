#include "model/diagnostics/Diagnostic.h"

#include <QSet>
#include <QStringList>

#include <algorithm>
#include <tuple>

namespace sw {

QString SourceLocation::toString() const
{
    if (line == 0)
        return file;
    return QStringLiteral("%1:%2:%3").arg(file, QString::number(line), QString::number(column));
}

Diagnostic Diagnostic::error(QString code, QString message, QString hint, SourceLocation location)
{
    return {Severity::Error, std::move(code), std::move(message), std::move(hint), std::move(location)};
}

Diagnostic Diagnostic::warning(QString code, QString message, QString hint, SourceLocation location)
{
    return {Severity::Warning, std::move(code), std::move(message), std::move(hint), std::move(location)};
}

Diagnostic Diagnostic::note(QString code, QString message, QString hint, SourceLocation location)
{
    return {Severity::Note, std::move(code), std::move(message), std::move(hint), std::move(location)};
}

QString Diagnostic::toString() const
{
    QString text = location.file.isEmpty() ? QString() : location.toString() + ": ";
    text += QStringLiteral("%1: %2 [%3]").arg(severityName(severity), message, code);
    if (!hint.isEmpty())
        text += "\n    " + QString(hint).replace('\n', "\n    ");
    return text;
}

QJsonObject Diagnostic::toJson() const
{
    const bool placed = location.line > 0;
    return {{"severity", severityName(severity)},
            {"code", code},
            {"message", message},
            {"hint", hint},
            {"file", location.file.isEmpty() ? QJsonValue() : location.file},
            {"line", placed ? location.line : QJsonValue()},
            {"column", placed ? location.column : QJsonValue()},
            {"address", address.isEmpty() ? QJsonValue() : address}};
}

QString severityName(Severity severity)
{
    switch (severity) {
    case Severity::Error:
        return QStringLiteral("error");
    case Severity::Warning:
        return QStringLiteral("warning");
    case Severity::Note:
        break;
    }
    return QStringLiteral("note");
}

bool hasErrors(const Diagnostics &diagnostics)
{
    return std::ranges::any_of(diagnostics,
                               [](const Diagnostic &d) { return d.severity == Severity::Error; });
}

QString toString(const Diagnostics &diagnostics)
{
    QStringList lines;
    for (const Diagnostic &diagnostic : diagnostics)
        lines += diagnostic.toString();
    return lines.join('\n');
}

Diagnostics tidied(Diagnostics diagnostics)
{
    std::ranges::stable_sort(diagnostics, {}, [](const Diagnostic &d) {
        return std::tie(d.location.file, d.location.line, d.location.column);
    });
    QSet<QString> seen;
    Diagnostics unique;
    for (const Diagnostic &diagnostic : std::as_const(diagnostics)) {
        const qsizetype before = seen.size();
        seen.insert(diagnostic.toString());
        if (seen.size() > before)
            unique += diagnostic;
    }
    return unique;
}

} // namespace sw
