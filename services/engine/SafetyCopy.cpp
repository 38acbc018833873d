#include "services/engine/SafetyCopy.h"

#include "model/Translation.h"
#include "services/drivers/RestDriver.h"
#include "services/drivers/ServerDriver.h"

using namespace std::chrono_literals;

namespace sw {
namespace {

constexpr int mostCopyRequests = 3;

class Copy {
public:
    Copy(const Errand *errand, Record record)
        : m_errand(errand), m_record(std::move(record)), m_isServer(m_record.kind == "server"),
          m_kind(kindNamed(m_isServer ? "image" : "volume"))
    {
        // The name is all that finds it again after a lost reply. Glance reads a colon as an operator.
        m_name = QStringLiteral("%1-saved-%2-%3")
                     .arg(m_record.attributes.value("name").asString().left(200).replace(':', '-'),
                          errand->clock->now().toString("yyyyMMdd-HHmmss"), Mark::randomId().left(4));
    }

    Task<Status> make()
    {
        m_errand->report(Tr::tr("saving a copy first"));
        const Found original = co_await driverFor(m_record.kind).read(m_errand, m_record.id);
        if (!original)
            co_return original.diagnostics();
        if (!*original) {
            co_return Status(
                Done{}, {Diagnostic::warning(
                            "copy-missed",
                            Tr::tr("%1 was gone before it could be copied.").arg(m_record.address), {})});
        }
        // One that could never be built has nothing on it.
        if (!m_record.ready && (*original)->health == Health::Failed
            && (m_isServer ? (*original)->json["OS-SRV-USG:launched_at"].isNull()
                           : (*original)->status == "error"))
            co_return Done{};
        const Result<RemoteObject> begun = co_await begin(request(**original));
        const Result<RemoteObject> copy = begun ? co_await awaitWhole(*begun) : begun;
        if (!copy)
            co_return untouched(copy.diagnostics());
        co_return Status(
            Done{},
            {Diagnostic::note("copy-saved",
                              Tr::tr("The data of %1 is saved in the %2 \"%3\" (%4).")
                                  .arg(m_record.shownAddress(), m_kind.name, m_name, copy->id),
                              Tr::tr("It is no part of the stack. Delete it when it is no longer needed."))});
    }

private:
    ApiRequest request(const RemoteObject &original) const
    {
        if (m_isServer)
            return requestFor(kindNamed("server"), "POST", {original.id, "action"},
                              QJsonObject{{"createImage", QJsonObject{{"name", m_name}}}});
        return requestFor(m_kind, "POST", {},
                          QJsonObject{{"volume", QJsonObject{{"name", m_name},
                                                             {"source_volid", original.id},
                                                             {"size", original.json["size"]}}}});
    }

    Task<Result<RemoteObject>> begin(ApiRequest request) const
    {
        for (int attempt = 1;; ++attempt) {
            const ApiReply reply = co_await m_errand->insist(request, isServerBusy, m_errand->timeout);
            const bool inDoubt = reply.outcome == ApiReply::Outcome::Unknown;
            if (!reply.ok() && !inDoubt)
                co_return reply.problem;
            if (inDoubt)
                m_errand->reportRetry(reply.message, attempt, settlingPeriod);
            if (const Status waited = co_await m_errand->pause(inDoubt ? settlingPeriod : 0s); !waited)
                co_return waited.diagnostics();
            const Objects named = co_await listObjects(m_errand, &m_kind, {{"name", m_name}});
            if (!named)
                co_return named.diagnostics();
            for (const RemoteObject &object : *named) {
                if (object.json["name"] == m_name)
                    co_return object;
            }
            if (!inDoubt || attempt == mostCopyRequests)
                co_return inDoubt ? reply.problem : failed(Tr::tr("it did not appear"));
        }
    }

    Task<Result<RemoteObject>> awaitWhole(RemoteObject copy) const
    {
        while (copy.status != "active" && copy.status != "available") {
            if (copy.status == "killed" || copy.status.startsWith("error") || m_errand->isOverdue())
                co_return failed(
                    Tr::tr("%1 is \"%2\" after %3").arg(copy.id, copy.status, durationText(m_errand->age())));
            m_errand->report(Tr::tr("saving a copy first: %1").arg(copy.status));
            if (const Status waited =
                    co_await m_errand->pause(std::clamp<Duration>(m_errand->age() / 10, 500ms, 5s));
                !waited)
                co_return waited.diagnostics();
            const Found found = co_await readObject(m_errand, &m_kind, copy.id);
            if (!found)
                co_return found.diagnostics();
            if (!*found)
                co_return failed(Tr::tr("the cloud gave up on it"));
            copy = **found;
        }
        co_return copy;
    }

    Diagnostic failed(const QString &cause) const
    {
        return Diagnostic::error("copy-failed",
                                 Tr::tr("The copy \"%1\" could not be made: %2.").arg(m_name, cause), {});
    }

    static Diagnostics untouched(Diagnostics problems)
    {
        if (!isCancellation(problems))
            problems.first().hint =
                (problems.first().hint + '\n' + Tr::tr("No copy was saved, so its data was left as it is."))
                    .trimmed();
        return problems;
    }

    const Errand *m_errand;
    Record m_record;
    bool m_isServer;
    const Kind &m_kind;
    QString m_name;
};

} // namespace

Task<Status> saveCopy(Errand errand, Record record)
{
    // A disk takes as long as it is large, whatever time its resource allows for a delete.
    errand.timeout = std::max<Duration>(errand.timeout, 2h);
    Copy copy(&errand, std::move(record));
    co_return co_await copy.make();
}

} // namespace sw
