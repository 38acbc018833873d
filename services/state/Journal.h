#pragma once

#include "services/state/StateCodec.h"
#include "services/state/StateDirectory.h"

namespace sw {

/// One stack's state. Each change is on disk before its call returns. Writers hold the stack's lock.
class Journal {
public:
    /// A stack that the directory does not know starts empty, and is stored by its first change.
    static Result<Journal> load(StateDirectory *directory, const StackPlace &place);

    StateDirectory *directory() const { return m_directory; }
    const StackPlace &place() const { return m_place; }
    const State &state() const { return m_state; }
    const QList<Output> &outputs() const { return m_outputs; }
    /// Whether it was loaded without the key that some of its values need.
    bool hasLockedSecrets() const { return m_lockedSecrets; }
    Mark markFor(const Record &record) const
    {
        return {m_state.lineage, record.token, m_state.stack, record.address};
    }

    /// Takes over what planning found out.
    Status catchUp(const State &found);
    /// Takes over a whole other state, which may have another lineage. The serial only ever grows.
    Status replace(const State &state, const QList<Output> &outputs);
    Status recordIntent(const Intent &intent);
    Status dropIntent(const QString &token);
    /// Stores the object and closes its intent, unless a twin may still come of that.
    Status recordCreated(const Record &record, bool twinPossible);
    Status store(const Record &record);
    /// Adds to the memo of the record at this address. A null value takes its key out.
    Status remember(const QString &address, const Value::Map &entries);
    Status forget(const QString &address);
    /// Moves the record at this address aside, so that its successor can have the address.
    Status retire(const QString &address);
    Status storeOutputs(const QList<Output> &outputs);

private:
    struct Edit {
        QList<Record> records;
        QStringList droppedRecords;
        QList<Intent> intents;
        QStringList droppedIntents;
        std::optional<QList<Output>> outputs;
        QString droppedLineage; ///< All that it has goes first.
    };

    Journal(StateDirectory *directory, StackPlace place) : m_directory(directory), m_place(std::move(place))
    {
    }
    Status read(const QString &lineage);
    bool isStored(const Record &record) const;
    Status commit(const Edit &edit);
    Status write(const Edit &edit);

    StateDirectory *m_directory;
    StackPlace m_place;
    State m_state;
    QList<Output> m_outputs;
    bool m_placeChanged = false;
    bool m_lockedSecrets = false;
};

} // namespace sw
