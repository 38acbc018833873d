#include "services/sandbox/Sandbox.h"
#include "services/async/Blocking.h"
#include "services/async/VirtualClock.h"
#include "tests/support/Suite.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace sw;
using namespace sw::test;
using namespace std::chrono_literals;

namespace {

/// One process's use of a sandbox, starting some time after the first did.
struct SandboxRun {
    explicit SandboxRun(const QString &file, Duration start = {})
        : clock(QDateTime::fromString("2030-01-01T00:00:00Z", Qt::ISODate).addMSecs(start.count())),
          sandbox(*Sandbox::open(file, &clock)),
          client(Sandbox::config(), &clock, {.network = sandbox->network()})
    {
    }

    ApiReply get(Service service, const QString &path, const Query &query = {})
    {
        return runToEnd(client.send({service, "GET", path.split('/'), query}, {}));
    }

    ApiReply post(Service service, const QString &path, const QString &body)
    {
        return runToEnd(client.send({service, "POST", path.split('/'), {}, quotedJson(body)}, {}));
    }

    /// The new object's ID.
    QString create(Service service, const QString &kind, const QString &fields = {})
    {
        return post(service, kind + 's', QString("{'%1': {%2}}").arg(kind, fields))
            .body.value(kind)["id"]
            .toString();
    }

    QString createServer(const QString &fields)
    {
        const QString image = get(Service::Image, "images").body.value("images")[0]["id"].toString();
        return create(Service::Compute, "server",
                      QString("'name': 'a', 'flavorRef': '1', 'imageRef': '%1', %2").arg(image, fields));
    }

    QString serverStatus(const QString &id)
    {
        return get(Service::Compute, "servers/" + id).body.value("server")["status"].toString();
    }

    /// The ID of a network with this one subnet.
    QString createNetwork(const QString &range)
    {
        const QString id = create(Service::Network, "network");
        create(Service::Network, "subnet",
               QString("'network_id': '%1', 'ip_version': 4, 'cidr': '%2'").arg(id, range));
        return id;
    }

    int count(const QString &kind) const { return sandbox->census().value(kind).toInt(); }
    void wait(Duration time) { runToEnd(clock.sleep(time, {})); }

    VirtualClock clock;
    std::shared_ptr<Sandbox> sandbox;
    CloudClient client;
};

} // namespace

class SandboxTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_file = m_folder.filePath(QString("%1/sandbox").arg(++m_testNumber)); }

    void buildCarriesOnAfterARestart()
    {
        const QString server =
            SandboxRun(m_file).createServer("'networks': 'none', 'metadata': {'lab_boot_seconds': '60'}");
        QCOMPARE(SandboxRun(m_file, 30s).serverStatus(server), "BUILD");
        QCOMPARE(SandboxRun(m_file, 90s).serverStatus(server), "ACTIVE");
    }

    void userDataIsNotSaved()
    {
        QVERIFY(!SandboxRun(m_file).createServer("'networks': 'none', 'user_data': 'c2VjcmV0'").isEmpty());
        QVERIFY(!readFile(m_file).contains("c2VjcmV0"));
    }

    void fileCutAnywhereLosesOnlyTheLastChange()
    {
        qsizetype whole = 0;
        {
            SandboxRun run(m_file);
            run.create(Service::Network, "network");
            whole = readFile(m_file).size();
            run.create(Service::Network, "network");
        }
        const QByteArray saved = readFile(m_file);
        for (const qsizetype size : {whole, whole + 1, (whole + saved.size()) / 2, saved.size() - 1}) {
            writeFile(m_file, saved.left(size));
            QCOMPARE(SandboxRun(m_file).count("networks"), 1);
            SandboxRun(m_file).create(Service::Network, "router");
            QCOMPARE(SandboxRun(m_file).count("routers"), 1);
        }
    }

    void corruptFileIsRefusedAndKept_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<int>("line");
        QTest::newRow("another kind of file") << QByteArray("\x89PNG") << 1;
        QTest::newRow("a newer format") << QByteArray("stackwright sandbox 2\n") << 1;
        QTest::newRow("a damaged line") << QByteArray("stackwright sandbox 1\n[]\n[[\n[]\n") << 3;
        QTest::newRow("an unknown kind") << QByteArray("stackwright sandbox 1\n[[\"comets\",\"a\"]]\n") << 2;
    }

    void corruptFileIsRefusedAndKept()
    {
        QFETCH(QByteArray, content);
        VirtualClock clock;
        const auto opened = Sandbox::open(writeFile(m_file, content), &clock);
        QCOMPARE(codes(opened.diagnostics()), QStringList{"sandbox-corrupt"});
        QCOMPARE(opened.diagnostics().first().location.file, m_file);
        QTEST(opened.diagnostics().first().location.line, "line");
        QCOMPARE(readFile(m_file), content);
    }

    void unusablePathIsReported()
    {
        VirtualClock clock;
        const auto opened = Sandbox::open(writeFile(m_file, "a file") + "/below", &clock);
        QCOMPARE(codes(opened.diagnostics()), QStringList{"sandbox-unusable"});
    }

    void changesAreAppendedAndHistoryIsCompacted()
    {
        {
            SandboxRun run(m_file);
            const QByteArray fresh = readFile(m_file);
            run.create(Service::Network, "router");
            for (int i = 0; i < 30; ++i) {
                const QString id = run.create(Service::Network, "network");
                QVERIFY(runToEnd(run.client.send({Service::Network, "DELETE", {"networks", id}}, {})).ok());
            }
            QVERIFY(readFile(m_file).startsWith(fresh));
        }
        const qint64 withHistory = QFileInfo(m_file).size();
        QCOMPARE(SandboxRun(m_file).count("networks"), 0);
        QVERIFY(QFileInfo(m_file).size() < withHistory / 2);
        QCOMPARE(SandboxRun(m_file).count("routers"), 1);
    }

    void everyAddressIsGivenOutOnce()
    {
        constexpr int hosts = 2045;
        const QString network = SandboxRun(m_file).createNetwork("10.0.0.0/21");
        const QString fields = QString("'network_id': '%1'").arg(network);
        QSet<QString> addresses;
        {
            SandboxRun run(m_file);
            for (int i = 0; i < hosts; ++i) {
                const QJsonObject body =
                    run.post(Service::Network, "ports", "{'port': {" + fields + "}}").body;
                addresses.insert(body["port"]["fixed_ips"][0]["ip_address"].toString());
            }
        }
        QCOMPARE(addresses.size(), hosts);
        QVERIFY(!addresses.contains(QString()));
        QCOMPARE(SandboxRun(m_file).post(Service::Network, "ports", "{'port': {" + fields + "}}").errorType,
                 "IpAddressGenerationFailure");
    }

    void secondServerTakesAnUnboundPort()
    {
        SandboxRun run({});
        const QString port = run.create(Service::Network, "port",
                                        QString("'network_id': '%1'").arg(run.createNetwork("10.0.0.0/24")));
        const QString fields = QString("'networks': [{'port': '%1'}]").arg(port);
        const QString first = run.createServer(fields);
        const QString second = run.createServer(fields);
        run.wait(1min);
        QCOMPARE(run.serverStatus(first), "ERROR");
        QCOMPARE(run.serverStatus(second), "ACTIVE");
    }

    void imagesComeAndGo()
    {
        SandboxRun run({});
        const auto named = [&] {
            return run.get(Service::Image, "images", {{"name", "debian-13"}})
                .body.value("images")
                .toArray()
                .size();
        };
        const Result<QString> twin = run.sandbox->addImage("debian-13");
        VERIFY_OK(twin);
        QCOMPARE(named(), 2);
        VERIFY_OK(run.sandbox->removeImage(*twin));
        QCOMPARE(named(), 1);
        QVERIFY(run.get(Service::Image, "images/" + *twin).isGone());
    }

    void wrongPasswordIsRefused()
    {
        SandboxRun run({});
        CloudConfig config = Sandbox::config();
        config.password = "wrong";
        CloudClient client(config, &run.clock, {.network = run.sandbox->network()});
        QVERIFY(!runToEnd(client.login({})));
        QCOMPARE(run.sandbox->requestLog().last().toObject().value("status"), 401);
    }

    void tokenLastsAnHour()
    {
        SandboxRun run({});
        const auto network = run.sandbox->network()();
        QNetworkReply *login = network->post(
            QNetworkRequest(QUrl(Sandbox::config().authUrl.toString() + "/auth/tokens")),
            QJsonDocument(
                quotedJson(
                    "{'auth': {'identity': {'password': {'user': {'name': 'sandbox', 'password': 'sandbox'}}},"
                    " 'scope': {'project': {'name': 'sandbox'}}}}"))
                .toJson());
        run.wait(59min);
        QNetworkRequest request(QUrl("https://network.sandbox.invalid/v2.0/networks"));
        request.setRawHeader("X-Auth-Token", login->rawHeader("X-Subject-Token"));
        const QNetworkReply *early = network->get(request);
        run.wait(2min);
        const QNetworkReply *late = network->get(request);
        run.wait(1s);
        QCOMPARE(early->attribute(QNetworkRequest::HttpStatusCodeAttribute), 200);
        QCOMPARE(late->attribute(QNetworkRequest::HttpStatusCodeAttribute), 401);
    }

    void managerKeepsItsSandboxAndKnowsNoOtherHost()
    {
        VirtualClock clock;
        const auto network = (*Sandbox::open({}, &clock))->network()();
        const QNetworkReply *known = network->get(QNetworkRequest(Sandbox::config().authUrl));
        const QNetworkReply *unknown = network->get(QNetworkRequest(QUrl("https://none.sandbox.invalid/")));
        QVERIFY(QSignalSpy(known, &QNetworkReply::finished).wait());
        QCOMPARE(known->error(), QNetworkReply::NoError);
        QCOMPARE(unknown->error(), QNetworkReply::HostNotFoundError);
    }

    void invalidFaultRuleIsRefused_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::newRow("unknown fault") << "{'fault': 'explode'}";
        QTest::newRow("unknown field") << "{'fault': 'refuse', 'colour': 'red'}";
        QTest::newRow("bad pattern") << "{'fault': 'refuse', 'path': '('}";
    }

    void invalidFaultRuleIsRefused()
    {
        QFETCH(QString, rule);
        const SandboxRun run({});
        QCOMPARE(codes(run.sandbox->setFaults({quotedJson(rule)}).diagnostics()),
                 QStringList{"invalid-fault-rule"});
    }

private:
    QTemporaryDir m_folder;
    int m_testNumber = 0;
    QString m_file;
};

STACKWRIGHT_SUITE(SandboxTest)

#include "SandboxTest.moc"
