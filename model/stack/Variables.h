#pragma once

#include "model/stack/Stack.h"

#include <QProcessEnvironment>

namespace sw {

/// Where variables get their values, highest precedence first.
struct VariableSources {
    QMap<QString, QString> typed;
    QStringList files;           ///< A later file beats an earlier one.
    QProcessEnvironment process; ///< For STACKWRIGHT_VAR_name, and for the home folder.
    QString environment;
};

/// The files that a stack reads. Each is read once, so that an apply sees what its plan saw.
class StackFiles {
public:
    StackFiles(const QString &stackFile, const QProcessEnvironment &process);

    QString directory() const { return m_directory; }
    QString home() const { return m_home; }
    /// A path as the file has it, made absolute.
    QString absolute(const QString &path) const;
    Result<QString> read(const QString &path);
    FileQueries *queries() const { return m_queries.get(); }
    /// A digest of all that has been read.
    QByteArray digest() const;

private:
    QString m_directory;
    QString m_home;
    QMap<QString, QString> m_texts;
    std::shared_ptr<FileQueries> m_queries;
    qint64 m_size = 0;
};

/// A stack with the values that the user chose for it.
struct Inputs {
    std::shared_ptr<const Stack> stack;
    std::shared_ptr<StackFiles> files;
    Environment environment;
    Value::Map variables; ///< One that is missing or wrong is unknown.
    Value::Map fallbacks; ///< What variables would be, had none been typed.
    QStringList given;    ///< Typed, or in a variable file.
    QStringList missing;
    QStringList rerun; ///< Addresses whose work on machines is to be done again.
};

Inputs bindVariables(std::shared_ptr<const Stack> stack, const VariableSources &sources,
                     Diagnostics &diagnostics);

/// An error for each variable that has no value.
Diagnostics missingVariables(const Inputs &inputs);

} // namespace sw
