#include "tests/cloud/support/Probe.h"

#include "services/async/Blocking.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>
#include <QUrlQuery>
#include <QUuid>

namespace sw::test {
namespace {

QJsonObject unwrapped(const ApiReply &reply)
{
    return reply.body.size() == 1 ? reply.body.constBegin()->toObject() : reply.body;
}

void expectSuccess(const ApiReply &reply, const QString &line)
{
    QVERIFY2(reply.ok(), qPrintable(line + ": " + reply.problem.message));
}

} // namespace

Probe::Probe()
{
    remember("mark", "contract-" + QUuid::createUuid().toString(QUuid::Id128).left(8));
}

void Probe::remember(const QString &name, const QString &value)
{
    m_values.insert('$' + name, value);
}

QString Probe::expand(QString text) const
{
    static const QRegularExpression name("\\$[A-Za-z0-9]+");
    qsizetype growth = 0;
    for (const QRegularExpressionMatch &match : name.globalMatch(QString(text))) {
        const QString value = m_values.value(match.captured(), match.captured());
        text.replace(match.capturedStart() + growth, match.capturedLength(), value);
        growth += value.size() - match.capturedLength();
    }
    return text.replace('\'', '"');
}

QJsonValue Probe::json(const QString &text) const
{
    const QJsonDocument document = QJsonDocument::fromJson('[' + expand(text).toUtf8() + ']');
    QTest::qVerify(document.isArray(), "it is JSON", qPrintable(text), __FILE__, __LINE__);
    return document[0];
}

ApiRequest Probe::request(const QString &line, const QString &body) const
{
    static const QMap<QString, Service> services{{"compute", Service::Compute},
                                                 {"network", Service::Network},
                                                 {"volume", Service::Volume},
                                                 {"image", Service::Image},
                                                 {"load-balancer", Service::LoadBalancer},
                                                 {"dns", Service::Dns}};
    const QString target = expand(line.section(' ', 1));
    const QStringList path = target.section('?', 0, 0).split('/');
    return {.service = services[path.first()],
            .method = line.section(' ', 0, 0).toLatin1(),
            .path = path.mid(1),
            .query = QUrlQuery(target.section('?', 1)).queryItems(QUrl::FullyDecoded),
            .body = body.isEmpty() ? std::nullopt : std::optional(json(body).toObject())};
}

ApiReply Probe::send(const QString &line, const QString &body)
{
    const ApiReply reply = m_cloud.call(request(line, body));
    if (reply.ok() && line.startsWith("POST")) {
        const QJsonObject made = unwrapped(reply);
        m_made.insert(line.section(' ', 1), made["id"].toString(made["name"].toString()));
    }
    return reply;
}

QJsonObject Probe::object(const QString &line, const QString &body)
{
    const ApiReply reply = send(line, body);
    expectSuccess(reply, line);
    return unwrapped(reply);
}

QJsonObject Probe::create(const QString &name, const QString &path, const QString &body)
{
    const QJsonObject made = object("POST " + path, body);
    remember(name, made["id"].toString("missing-" + name));
    return made;
}

QJsonArray Probe::list(const QString &path, const QString &collection)
{
    const ApiReply reply = runToEnd(m_cloud.client().list(request("GET " + path), collection, {}));
    expectSuccess(reply, path);
    return reply.body[collection].toArray();
}

QString Probe::names(const QString &path, const QString &collection)
{
    QStringList found;
    for (const auto item : list(path, collection)) {
        const QString id = item.toObject().value("id").toString();
        found.append(m_values.key(id, id));
    }
    found.sort();
    return found.join(' ');
}

bool Probe::waitForStatus(const QString &path, const QString &status)
{
    QJsonObject seen;
    const auto hasArrived = [&] {
        return seen.value("status") == status && !seen.value("OS-EXT-STS:task_state").isString();
    };
    m_cloud.waitUntil([&] {
        seen = unwrapped(send("GET " + path));
        return hasArrived() || !seen.contains("id") || (status != "ERROR" && seen.contains("fault"));
    });
    return hasArrived();
}

bool Probe::waitUntilGone(const QString &path)
{
    return m_cloud.waitUntil([&] { return send("GET " + path).isGone(); });
}

bool Probe::cleanUp()
{
    m_cloud.setFaults("[]");
    // A create whose reply was lost is known only by its mark.
    for (const auto network : list("network/networks?description=$mark", "networks"))
        m_made.insert("network/networks", network.toObject().value("id").toString());

    bool isClean = true;
    for (const QString collection :
         {"dns/zones", "load-balancer/lbaas/listeners", "load-balancer/lbaas/loadbalancers",
          "compute/servers", "network/floatingips", "network/routers", "network/ports", "network/networks",
          "network/security-groups", "compute/os-keypairs", "compute/os-server-groups", "volume/volumes"}) {
        const QStringList ids = m_made.values(collection);
        for (const QString &id : ids)
            isClean = remove(collection + '/' + id) && isClean;
        for (const QString &id : ids)
            isClean = waitUntilGone(collection + '/' + id) && isClean;
    }
    m_made.clear();
    return isClean;
}

bool Probe::remove(const QString &path)
{
    if (path.startsWith("network/routers/")) {
        for (const auto port : list("network/ports?device_id=" + path.section('/', -1), "ports")) {
            send("PUT " + path + "/remove_router_interface",
                 QString("{'port_id': '%1'}").arg(port.toObject().value("id").toString()));
        }
    }
    return m_cloud.waitUntil([&] {
        const ApiReply reply =
            send("DELETE " + path + (path.contains("/loadbalancers/") ? "?cascade=true" : ""));
        return reply.ok() || reply.isGone();
    });
}

QString verdict(const ApiReply &reply)
{
    return QString("%1 %2").arg(reply.status).arg(reply.errorType).trimmed();
}

} // namespace sw::test
