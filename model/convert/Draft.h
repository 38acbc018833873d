#pragma once

#include "model/convert/Node.h"
#include "model/convert/Report.h"
#include "model/diagnostics/Result.h"

#include <functional>

namespace sw::convert {

/// Gives a source's bytes. `readUserFile` is the usual one.
using SourceReader = std::function<Result<QByteArray>(const QString &path)>;

/// A stack's file or a module's. Each section is a map by key, and is not written while it is empty.
struct DraftFile {
    QString path;    ///< Absolute: where it is to be written.
    QString comment; ///< Its first lines.
    Node settings;   ///< `name` and `cloud`. Marks here stand near the top of the file.
    Node variables;
    Node environments;
    Node locals;
    Node resources;
    Node outputs;
    QStringList withheld; ///< The variables whose values were secrets of the source.

    /// The path by which this file reaches another file or a folder, given absolute or from the working
    /// folder. It is also a module's `source`.
    QString pathTo(const QString &target) const;
    /// Null if a file has no section of that name.
    Node *section(const QString &name);
    QByteArray text() const;
};

/// A stack and its modules, as an importer builds them up.
class Draft {
public:
    /// The stack is named after `name`, with what a name cannot have replaced.
    Draft(const QString &outPath, const QString &name);

    DraftFile &stack() { return m_files.front(); }
    /// A new file, `OUT-modules/NAME.yaml`, numbered if that is taken. The reference stays good.
    DraftFile &addModule(const QString &name);
    std::list<DraftFile> &files() { return m_files; }
    /// The file that a resource of `caller` uses as a module, if any.
    DraftFile *calleeOf(const DraftFile &caller, const Node &resource);

    /// Reports it, and marks it in `holder`: the resource, section or other map that would have had it.
    void leaveOut(Node &holder, const Omission &omission);
    void warn(const Diagnostic &warning);

    /// Declares a sensitive variable with no value, to stand for a secret of the source, and gives the code
    /// that reads it. A module's is passed down from the stack by finish().
    QString withhold(DraftFile &file, const QString &name, const SourceLocation &place);

    /// Withholds the secrets that are still there: defaults and environments' values of sensitive variables,
    /// constants under a key for which namesSecret() holds, and private keys and passwords within text. Then
    /// leaves out whatever does not validate: a list's item or a field if that is enough, else the resource,
    /// and so on with what used it. Fails only if no valid file can be had.
    Result<Conversion> finish();

private:
    std::list<DraftFile> m_files;
    QList<Omission> m_skipped;
    Diagnostics m_warnings;
};

/// The nearest text that can be a key, or the name of a variable, and is not among `taken`.
QString freeKey(const QString &wanted, const QStringList &taken = {});
/// Whether a name such as `db_password` says that its value is a secret.
bool namesSecret(const QString &name);

} // namespace sw::convert
