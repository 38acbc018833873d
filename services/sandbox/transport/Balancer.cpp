#include "services/sandbox/transport/Balancer.h"

#include "model/Translation.h"

namespace sw::simulation {
namespace {

constexpr Duration oneWayLatency{15};
constexpr size_t longestLog = 100'000;

std::function<void(Reply &)> delivering(const Response &response)
{
    return [response](Reply &reply) { reply.deliver(response); };
}

} // namespace

void Balancer::send(const Request &request, Reply *reply)
{
    const Exchange exchange{request, reply, std::make_shared<QJsonObject>()};
    if (!m_region->serves(request)) {
        const QString message = Tr::tr("The sandbox has no host %1").arg(request.url.host());
        respond(exchange, [message](Reply &lost) { lost.finish(QNetworkReply::HostNotFoundError, message); });
        return;
    }
    m_clock->after(oneWayLatency, &m_context, [this, exchange] {
        *exchange.logEntry = {{"time", double(m_clock->now().toMSecsSinceEpoch()) / 1000},
                              {"service", exchange.request.service()},
                              {"method", QString::fromLatin1(exchange.request.method)},
                              {"path", targetOf(exchange.request)}};
        m_log.push_back(exchange.logEntry);
        if (m_log.size() > longestLog)
            m_log.pop_front();
        screen(exchange, 0);
    });
}

Status Balancer::setFaults(const QJsonArray &rules)
{
    QList<FaultRule> parsed;
    for (const QJsonObject &fields : objects(rules)) {
        const Result<FaultRule> rule = FaultRule::parse(fields);
        if (!rule)
            return rule.diagnostics();
        parsed.append(*rule);
    }
    m_rules = parsed;
    return Done{};
}

QJsonArray Balancer::log() const
{
    QJsonArray entries;
    for (const auto &entry : m_log)
        entries.append(*entry);
    return entries;
}

void Balancer::screen(const Exchange &exchange, qsizetype firstRule)
{
    for (qsizetype i = firstRule; i < m_rules.size(); ++i) {
        FaultRule &rule = m_rules[i];
        if (!rule.fires(exchange.request))
            continue;
        if (rule.fault == Fault::Delay)
            m_clock->after(rule.wait, &m_context, [this, exchange, i] { screen(exchange, i + 1); });
        else
            inject(exchange, rule);
        return;
    }
    respond(exchange, delivering(forward(exchange)));
}

void Balancer::inject(const Exchange &exchange, const FaultRule &rule)
{
    exchange.logEntry->insert("fault", rule.name);
    switch (rule.fault) {
    case Fault::DropReply:
        forward(exchange);
        [[fallthrough]];
    case Fault::DropRequest:
        return respond(exchange, &Reply::drop);
    case Fault::LateRequest:
        m_clock->after(rule.wait, &m_context, [this, exchange] { m_region->answer(exchange.request); });
        return respond(exchange, delivering(rule.errorPage()));
    case Fault::ReplaceReply:
        forward(exchange);
        [[fallthrough]];
    case Fault::Refuse:
        return respond(exchange, delivering(rule.errorPage()));
    case Fault::CutReply:
        return respond(exchange,
                       [response = forward(exchange)](Reply &reply) { reply.deliverCut(response); });
    case Fault::Delay:
    case Fault::HoldReply:
        return respond(exchange, delivering(forward(exchange)), rule.wait);
    }
}

Response Balancer::forward(const Exchange &exchange)
{
    Response response = m_region->answer(exchange.request);
    exchange.logEntry->insert("status", response.status);
    return response;
}

void Balancer::respond(const Exchange &exchange, std::function<void(Reply &)> ending, Duration hold)
{
    if (Reply *reply = exchange.reply)
        m_clock->after(hold + oneWayLatency, reply, [reply, ending = std::move(ending)] { ending(*reply); });
}

} // namespace sw::simulation
