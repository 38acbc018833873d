#pragma once

#include "model/plan/State.h"
#include "services/drivers/Errand.h"

namespace sw {

/// What came of one create request.
struct Sent {
    ApiReply reply;
    std::optional<RemoteObject> object; ///< What was made or, after a refusal, its equal that was there.
};

/// An update: only `changed` is sent.
struct Revision {
    Record applied;
    Record wanted;
    Value::Map changed;
    Mark mark;
};

/// Speaks to the cloud about one kind. Drivers keep no state, and know nothing of the journal.
class Driver {
public:
    explicit Driver(const Kind &kind) : m_kind(kind) {}
    virtual ~Driver() = default;
    Q_DISABLE_COPY_MOVE(Driver)

    const Kind &kind() const { return m_kind; }

    /// Nothing means that the service itself says there is no such object.
    virtual Task<Found> read(const Errand *errand, QString id) const = 0;
    /// As many of the stack's objects as one listing gives, and maybe others. Absence proves nothing.
    virtual Task<Objects> list(const Errand *errand) const;
    /// The objects that a create with this mark would have made.
    virtual Task<Objects> findMade(const Errand *errand, Record wanted, Mark mark) const = 0;

    /// Waits until a create can succeed, or says why it must not be tried.
    virtual Task<Status> prepare(const Errand *errand, Record wanted) const;
    /// Makes one attempt whose outcome may be unknown.
    virtual Task<Sent> create(const Errand *errand, Record wanted, Mark mark) const = 0;
    /// Sees a new or unfinished object through until it works.
    virtual Task<Result<RemoteObject>> finish(const Errand *errand, RemoteObject object, Record wanted) const;
    virtual Task<Result<RemoteObject>> update(const Errand *errand, RemoteObject object,
                                              Revision revision) const;
    /// Succeeds once a read confirms that the object is gone.
    virtual Task<Status> remove(const Errand *errand, Record record) const = 0;

protected:
    /// For kinds whose fields make their ID.
    Task<Objects> findById(const Errand *errand, QString id) const;

private:
    const Kind &m_kind;
};

const Driver &driverFor(const QString &kind);

} // namespace sw
