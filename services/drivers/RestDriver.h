#pragma once

#include "services/drivers/Driver.h"

namespace sw {

/// A request to a kind's collection, or to something below it.
ApiRequest requestFor(const Kind &kind, const QByteArray &method, const QStringList &below = {},
                      std::optional<QJsonObject> body = {});
Task<Found> readObject(const Errand *errand, const Kind *kind, QString id);
Task<Objects> listObjects(const Errand *errand, const Kind *kind, Query query);

/// Serves every kind that is a plain REST collection, from its table alone.
class RestDriver : public Driver {
public:
    using Driver::Driver;

    Task<Found> read(const Errand *errand, QString id) const override;
    Task<Objects> list(const Errand *errand) const override;
    Task<Objects> findMade(const Errand *errand, Record wanted, Mark mark) const override;
    Task<Sent> create(const Errand *errand, Record wanted, Mark mark) const override;
    Task<Result<RemoteObject>> finish(const Errand *errand, RemoteObject object,
                                      Record wanted) const override;
    Task<Result<RemoteObject>> update(const Errand *errand, RemoteObject object,
                                      Revision revision) const override;
    Task<Status> remove(const Errand *errand, Record record) const override;

protected:
    /// Sends a create, given what goes into its envelope.
    virtual Task<ApiReply> post(const Errand *errand, QJsonObject object, Record wanted) const;
    /// The changed fields on the wire, with others' entries and our mark kept.
    Task<Result<QJsonObject>> encodeRevision(const Errand *errand, RemoteObject object,
                                             Revision revision) const;
    /// Waits until the object is neither being built nor changed, and fails if it is broken or gone.
    Task<Result<RemoteObject>> awaitSteady(const Errand *errand, QString id) const;
    /// After a DELETE.
    Task<Status> awaitGone(const Errand *errand, QString id) const;
    /// Reads an object that must be there.
    Task<Result<RemoteObject>> reread(const Errand *errand, QString id) const;
    Result<RemoteObject> working(const Found &found, const QString &id) const;
};

} // namespace sw
