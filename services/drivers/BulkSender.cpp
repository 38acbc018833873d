#include "services/drivers/BulkSender.h"

#include "services/async/Wakeup.h"
#include "services/drivers/RestDriver.h"

namespace sw {
namespace {

constexpr Duration gatheringTime{10};

} // namespace

Task<ApiReply> BulkSender::create(const Errand *errand, const Kind *kind, QString group, QJsonObject object)
{
    const Key key{errand->cloud, kind, group};
    std::shared_ptr<Batch> batch = m_gathering.value(key);
    const bool isFirst = !batch;
    if (isFirst)
        batch = m_gathering[key] = std::make_shared<Batch>();
    const qsizetype place = batch->objects.size();
    batch->objects += object;
    batch->callers += errand->caller;
    if (isFirst) {
        m_sends.remove_if([](const Task<Done> &task) { return !task.isRunning(); });
        m_sends.push_back(send(key, batch));
    }
    Wakeup wakeup;
    batch->done.notify(&wakeup);
    co_await wakeup;

    // A refusal may be for any one of them. Alone, each gets its own answer.
    if (!batch->reply
        || (batch->reply->outcome == ApiReply::Outcome::Refused && !batch->reply->errorType.isEmpty()))
        co_return co_await errand->send(requestFor(*kind, "POST", {}, QJsonObject{{kind->envelope, object}}));
    ApiReply reply = *batch->reply;
    if (reply.ok()) {
        // By its mark, whatever the order. Without one, the reply names no ID, and the object is looked for.
        QJsonObject own;
        const QJsonArray made = reply.body.value(kind->collection).toArray();
        for (qsizetype step = 0; step < made.size() && own.isEmpty(); ++step) {
            if (const QJsonValue candidate = made[(place + step) % made.size()];
                candidate["description"] == object.value("description"))
                own = candidate.toObject();
        }
        reply.body = {{kind->envelope, own}};
    }
    co_return reply;
}

Task<Done> BulkSender::send(Key key, std::shared_ptr<Batch> batch)
{
    co_await m_errand.clock->sleep(gatheringTime, m_errand.caller.cancellation);
    m_gathering.remove(key);
    if (batch->objects.size() > 1) {
        const Kind *kind = std::get<const Kind *>(key);
        Errand errand = m_errand.sharedBy(batch->callers);
        errand.cloud = std::get<CloudClient *>(key);
        batch->reply = co_await errand.send(
            requestFor(*kind, "POST", {}, QJsonObject{{kind->collection, batch->objects}}));
    }
    batch->done.open();
    co_return Done{};
}

} // namespace sw
