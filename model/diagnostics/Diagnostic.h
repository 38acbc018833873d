#pragma once

#include <QJsonObject>
#include <QList>
#include <QString>

namespace sw {

/// A place in a file. Lines and columns count from 1, columns in characters; 0 means unknown.
struct SourceLocation {
    QString file;
    int line = 0;
    int column = 0;

    bool operator==(const SourceLocation &) const = default;
    QString toString() const;
};

enum class Severity { Error, Warning, Note };

/// What is wrong, where, and what to do next. It never holds a secret.
struct Diagnostic {
    Severity severity = Severity::Error;
    QString code; ///< Stable and never translated, such as "unknown-key".
    QString message;
    QString hint; ///< The next step. May have several lines.
    SourceLocation location;
    QString address; ///< The resource concerned, if any.

    static Diagnostic error(QString code, QString message, QString hint, SourceLocation location = {});
    static Diagnostic warning(QString code, QString message, QString hint, SourceLocation location = {});
    static Diagnostic note(QString code, QString message, QString hint, SourceLocation location = {});

    bool operator==(const Diagnostic &) const = default;
    /// "file:line:column: error: message [code]", then the hint, indented.
    QString toString() const;
    QJsonObject toJson() const;
};

using Diagnostics = QList<Diagnostic>;

QString severityName(Severity severity);
bool hasErrors(const Diagnostics &diagnostics);
QString toString(const Diagnostics &diagnostics);
/// In file order, with repeats (as from each member of a group) removed.
Diagnostics tidied(Diagnostics diagnostics);

} // namespace sw
