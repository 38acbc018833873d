#pragma once

#include "model/plan/reconcile/Reconcile.h"
#include "services/local/DiskFile.h"

namespace sw {

class Journal;

/// The files of a stack's `local_file` resources: whose they are, and so what may be done to them.
/// A plan and its run ask the same questions, each of the disk as it is then.
class LocalFiles {
public:
    LocalFiles(const StackFiles &files, Journal &journal);

    /// Tells planning of files that are missing or changed.
    void observe(Reconciled &known);
    /// Reports the files that a plan may not write or will not remove, and marks those that it overwrites.
    void check(Plan &plan);

    /// `record` is stored before the file changes, so that a crash never leaves one that is nobody's.
    Status write(const PlannedObject &object, Record record);
    Status remove(const Record &record);

private:
    enum class Right {
        Write,
        Overwrite,  ///< It is another's, and the stack file allows that.
        Share,      ///< It is another's, with the very content that is wanted.
        LeaveAlone, ///< It may be a real cloud's, and this is the sandbox.
    };

    struct Holder {
        Record record;
        QString place;
        bool simulated = false;
    };

    QString pathOf(const Value::Map &fields) const;
    /// The records of this path in the state of other clouds, environments and stacks.
    QList<Holder> othersAt(const QString &path);
    bool isRealCloudsFile(const QString &path);
    Result<Right> rightTo(const PlannedObject &object, const DiskFile &disk);
    Diagnostic inTheWay(const QString &path);
    bool mayRemove(const Record &record, const DiskFile &disk);

    const StackFiles &m_files;
    Journal &m_journal;
    bool m_simulated;
    std::optional<QHash<QString, QList<Holder>>> m_others;
};

} // namespace sw
