#include "services/async/Blocking.h"
#include "services/installers/Certificates.h"
#include "services/installers/DockerContext.h"
#include "tests/services/installers/StubSite.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>
#include <QProcess>

using namespace sw;
using namespace sw::test;

namespace {

const QString daemonFile = "/etc/docker/daemon.json";
const QString dropInFile = "/etc/systemd/system/docker.service.d/zz-stackwright.conf";
const QString serverFile = "/etc/docker/stackwright/server.pem";
const QString dockerChanges = "install|restart|GET|swarm (init|leave)|dial-stdio";

} // namespace

class DockerInstallerTest : public QObject {
    Q_OBJECT

    Result<Value::Map> install(const QByteArray &more = {})
    {
        return m_site->install("docker_host", StubSite::fields("host: box, " + more));
    }
    StubMachine &box() { return (*m_site)["box"]; }
    QJsonObject settings() { return quotedJson(box().read(daemonFile)); }

    std::unique_ptr<StubSite> m_site;

private slots:
    void init()
    {
        m_site = std::make_unique<StubSite>();
        box();
    }

    void installsOnce_data()
    {
        QTest::addColumn<QString>("manager");
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("expected");
        QTest::newRow("apt") << "apt-get" << QByteArray() << "box: apt-get install -qy docker.io docker-cli";
        QTest::newRow("dnf") << "dnf" << QByteArray() << "box: dnf install -y moby-engine";
        QTest::newRow("install_url stays text")
            << "none" << QByteArray("install_url: 'https://example.com/$(id);`id`.sh'")
            << "box: GET https://example.com/$(id);`id`.sh";
    }

    void installsOnce()
    {
        QFETCH(QString, manager);
        QFETCH(QByteArray, fields);
        QFETCH(QString, expected);
        box().withdraw("apt-get");
        box().provide(manager);
        const Result<Value::Map> attributes = install(fields);
        VERIFY_OK(attributes);
        QCOMPARE(m_site->commands("(apt-get|dnf) install|GET"), QStringList{expected});
        QCOMPARE(Value(*attributes),
                 Value(StubSite::fields("url: 'ssh://debian@198.51.100.11', version: 26.1.5")));
        VERIFY_OK(install(fields));
        QCOMPARE(m_site->commands(dockerChanges), QStringList());
    }

    void runsAnInstallUrlOnlyForAMissingDockerOrWhenItChanges()
    {
        box().provide("docker");
        box().provide("dockerd");
        VERIFY_OK(install("install_url: 'https://example.com/26.sh'"));
        QCOMPARE(codes(m_site->warnings) + m_site->commands("GET"), QStringList{"docker-present"});
        VERIFY_OK(install("install_url: 'https://example.com/27.sh'"));
        QCOMPARE(m_site->commands("GET"), QStringList{"box: GET https://example.com/27.sh"});
    }

    void F3_failureIsNotRetried()
    {
        box().write("/state/failing", "apt-get install*");
        const Result<Value::Map> failed = install();
        QVERIFY(!failed);
        QCOMPARE(failed.diagnostics().first().hint, "E: it went wrong");
        QCOMPARE(m_site->commands("apt-get install|systemctl (re)?start").size(), 1);
    }

    void refusesAnUnfitHost_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("code");
        QTest::newRow("broken settings") << daemonFile << QByteArray("{oops") << "docker-settings-unreadable";
        QTest::newRow("listens already")
            << daemonFile << QByteArray("{\"hosts\": [\"fd://\"]}") << "docker-listens-already";
        QTest::newRow("snap") << "/var/snap/docker/current" << QByteArray("1") << "host-unfit";
    }

    void refusesAnUnfitHost()
    {
        QFETCH(QString, path);
        QFETCH(QByteArray, content);
        QFETCH(QString, code);
        box().write(path, content);
        QCOMPARE(codes(install("tls_port: 2376").diagnostics()), QStringList{code});
        QCOMPARE(box().read(path), content);
        QVERIFY(box().modes.isEmpty());
    }

    void mergesSettingsAndPutsBackWhatItDisplaced()
    {
        const QJsonObject theirs = quotedJson("{'log-driver': 'local', 'storage-driver': 'btrfs'}");
        box().write(daemonFile, QJsonDocument(theirs).toJson());
        VERIFY_OK(install("storage_driver: vfs, registry_mirrors: ['https://m.example']"));
        QCOMPARE(
            settings(),
            quotedJson(
                "{'log-driver': 'local', 'storage-driver': 'vfs', 'registry-mirrors': ['https://m.example']}"));
        QCOMPARE(m_site->commands("restart").size(), 1);
        VERIFY_OK(install());
        QCOMPARE(settings(), theirs);
    }

    void takesTheMtuFromTheNetwork()
    {
        box().write("/sys/class/net/eth0/mtu", "1442");
        VERIFY_OK(install("swarm: {role: manager}"));
        QCOMPARE(
            settings(),
            quotedJson(
                "{'mtu': 1442, 'default-network-opts': {'bridge': {'com.docker.network.driver.mtu': '1442'},"
                "'overlay': {'com.docker.network.driver.mtu': '1442'}}}"));
        QCOMPARE(m_site->commands("network create .*mtu=1442 (docker_gwbridge|ingress)$").size(), 2);
        // Before 24, the defaults for networks would stop the daemon.
        box().write("/state/docker_version", "20.10.24");
        VERIFY_OK(install("swarm: {role: manager}, mtu: 1300"));
        QCOMPARE(settings(), quotedJson("{'mtu': 1300}"));
    }

    void undoesASettingThatStopsTheDaemon()
    {
        VERIFY_OK(install("storage_driver: vfs"));
        const Diagnostics problems = install("storage_driver: nonesuch, tls_port: 2376").diagnostics();
        QCOMPARE(codes(problems), QStringList{"docker-setting-refused"});
        QVERIFY(
            problems.first().hint.startsWith("failed to start daemon: driver not supported\n\"journalctl"));
        QCOMPARE(settings(), quotedJson("{'storage-driver': 'vfs'}"));
        QCOMPARE(box().read(dropInFile), "");
        QCOMPARE(box().read("/state/docker"), "active\n");
    }

    void aRestartThatWasCutShortIsMadeUpFor()
    {
        VERIFY_OK(install());
        box().write("/state/failing", "systemctl daemon-reload");
        QVERIFY(!install("mtu: 1400"));
        box().write("/state/failing", "nothing");
        VERIFY_OK(install("mtu: 1400"));
        QCOMPARE(m_site->commands("restart").size(), 1);
    }

    void listensOnlyWithClientVerification()
    {
        const Result<Value::Map> attributes =
            install("tls_port: 2376, tls_names: [docker.example.com, 'fd00::1']");
        VERIFY_OK(attributes);
        QCOMPARE(attributes->value("url"), "tcp://198.51.100.11:2376");
        QVERIFY(attributes->value("client_key").holdsSecret());
        for (const char *key : {"ca_key", "client_key", "server_key"})
            QVERIFY(m_site->memos["it"][key].holdsSecret());
        QVERIFY(
            box()
                .read(dropInFile)
                .contains(
                    "ExecStart=\nExecStart=/usr/bin/dockerd  -H fd:// --host tcp://0.0.0.0:2376 --tlsverify --tlscacert"));
        QCOMPARE(box().modes["/etc/docker/stackwright/server-key.pem"], "600");
        box().write("/client.pem", attributes->value("client_certificate").asString().toUtf8());
        const auto accepts = [&](const QString &file, const QStringList &options) {
            QProcess openssl;
            openssl.start("openssl", QStringList{"verify", "-x509_strict", "-CAfile",
                                                 box().pathOf("/etc/docker/stackwright/ca.pem")}
                                         + options + QStringList{box().pathOf(file)});
            return openssl.waitForFinished() && openssl.exitCode() == 0;
        };
        QVERIFY(accepts(serverFile, {"-purpose", "sslserver", "-verify_ip", "198.51.100.11",
                                     "-verify_hostname", "docker.example.com"}));
        QVERIFY(accepts(serverFile, {"-verify_ip", "fd00::1"}));
        QVERIFY(accepts("/client.pem", {"-purpose", "sslclient"}));
        QVERIFY(!accepts(serverFile, {"-purpose", "sslclient"}));

        VERIFY_OK(install());
        QCOMPARE(box().read(dropInFile) + box().read(serverFile), "");
        QCOMPARE(m_site->commands("restart").size(), 1);
        QVERIFY(!m_site->memos["it"].contains("ca_key"));
    }

    void reissuesTheServersCertificateAlone()
    {
        const Result<Value::Map> first = install("tls_port: 2376");
        VERIFY_OK(first);
        VERIFY_OK(install("tls_port: 2376"));
        QCOMPARE(m_site->commands(dockerChanges), QStringList());

        box().given.publicAddress = "198.51.100.99";
        VERIFY_OK(install("tls_port: 2376"));
        QVERIFY(installers::certificateCovers(box().read(serverFile), {"198.51.100.99", "10.0.0.11"}));
        QVERIFY(!installers::certificateCovers(box().read(serverFile), {"198.51.100.11"}));

        const QDateTime expiry = installers::certificateExpiry(box().read(serverFile));
        QVERIFY(
            runToEnd(m_site->clock.sleep(Duration(m_site->clock.now().msecsTo(expiry.addDays(-30))), {})));
        const Result<Value::Map> last = install("tls_port: 2376");
        VERIFY_OK(last);
        QVERIFY(installers::certificateExpiry(box().read(serverFile)) > expiry.addYears(1));
        QCOMPARE(last->value("client_certificate"), first->value("client_certificate"));
        QCOMPARE(last->value("ca_certificate"), first->value("ca_certificate"));
    }

    void writesDockersContextStore()
    {
        const Result<Value::Map> attributes = install("tls_port: 2376");
        VERIFY_OK(attributes);
        StoredStack stack{.target = {.stack = "shop"}};
        const QString folder = m_site->path("config");
        QCOMPARE(codes(writeDockerContexts(stack, folder).diagnostics()), QStringList{"no-docker-context"});
        stack.resources = {{.address = "engine[0]", .kind = "docker_host", .attributes = *attributes},
                           {.address = "engine_0", .kind = "docker_host", .attributes = *attributes}};
        const Result<QStringList> names = writeDockerContexts(stack, folder);
        VERIFY_OK(names);
        QCOMPARE(*names, QStringList({"shop-engine-0", "shop-engine-0.2"}));
        const QString id = QCryptographicHash::hash("shop-engine-0", QCryptographicHash::Sha256).toHex();
        const QString key = folder + "/contexts/tls/" + id + "/docker/key.pem";
        QCOMPARE(readFile(key), attributes->value("client_key").asString().toUtf8());
        QVERIFY(!(QFile::permissions(key) & (QFile::ReadGroup | QFile::ReadOther)));
        QVERIFY(
            readFile(folder + "/contexts/meta/" + id + "/meta.json").contains("tcp://198.51.100.11:2376"));
    }

    void joinsASwarmWithoutShowingTheToken()
    {
        const Value::Map worker = StubSite::fields("host: other, swarm: {role: worker}");
        const StubMachine &other = (*m_site)["other"];
        QCOMPARE(codes(m_site->install("docker_host", worker, "second").diagnostics()),
                 QStringList{"swarm-without-manager"});
        VERIFY_OK(install("swarm: {role: manager}"));
        QCOMPARE(m_site->commands("swarm init"),
                 QStringList{
                     "box: docker swarm init --advertise-addr 10.0.0.11 --default-addr-pool 10.216.0.0/14"});
        m_site->swarmManagers = {"box"};
        VERIFY_OK(m_site->install("docker_host", worker, "second"));
        QVERIFY(other.read("/state/request").contains("\"JoinToken\":\"SWMTKN-1-secret\""));
        QCOMPARE(m_site->commands("SWMTKN"), QStringList());
        QCOMPARE(m_site->concealed, QStringList{"SWMTKN-1-secret"});
        QCOMPARE(codes(install("swarm: {role: worker}").diagnostics()), QStringList{"swarm-without-manager"});

        (*m_site)["other"].given.leaving = true;
        VERIFY_OK(m_site->uninstall("docker_host", "second"));
        QCOMPARE(m_site->commands("^other|node rm"), QStringList{"box: docker node rm --force other"});
    }

    void leavesSomebodyElsesSwarmAlone()
    {
        VERIFY_OK(
            m_site->install("docker_host", StubSite::fields("host: box, swarm: {role: manager}"), "theirs"));
        QCOMPARE(codes(install("swarm: {role: manager}").diagnostics()), QStringList{"in-another-swarm"});
        VERIFY_OK(m_site->uninstall("docker_host"));
        QCOMPARE(m_site->commands("swarm leave"), QStringList());
    }

    void doesNotFoundASecondSwarmWhileAManagerIsAway()
    {
        (*m_site)["other"].reachable = false;
        m_site->swarmManagers = {"other"};
        QCOMPARE(codes(install("swarm: {role: manager}").diagnostics()), QStringList{"unreachable"});
        QCOMPARE(m_site->commands("swarm init"), QStringList());
    }

    void doesNotFoundASecondSwarmWhileAManagerIsLocked()
    {
        const StubMachine &other = (*m_site)["other"];
        VERIFY_OK(
            m_site->install("docker_host", StubSite::fields("host: other, swarm: {role: manager}"), "first"));
        other.write("/state/swarm", "locked");
        m_site->swarmManagers = {"other"};
        const Diagnostics problems = install("swarm: {role: manager}").diagnostics();
        QCOMPARE(codes(problems), QStringList{"swarm-unusable"});
        QCOMPARE(problems[0].message, "The swarm on other is in the state \"locked\".");
        QCOMPARE(m_site->commands("swarm init"), QStringList());
    }

    void aSwarmsPoolAvoidsWhatIsInUse_data()
    {
        QTest::addColumn<QByteArray>("routes");
        QTest::addColumn<QByteArray>("resolvers");
        QTest::addColumn<QStringList>("ofStack");
        QTest::addColumn<QString>("ending");
        const auto row = [](const char *name, const QByteArray &routes, const QByteArray &resolvers,
                            const QStringList &ofStack, const QString &ending) {
            QTest::newRow(name) << routes << resolvers << ofStack << ending;
        };
        row("a route", "default via 10.0.0.1\n10.217.3.0/24 dev eth0", "", {}, "10.212.0.0/14");
        row("a name server", "", "nameserver 10.219.0.2", {}, "10.212.0.0/14");
        row("the stack's", "", "", {"10.216.0.0/24", "10.213.0.9", "fd00::/64", "box.example", ""},
            "10.208.0.0/14");
        row("a tunnel's default route", "0.0.0.0/1 dev tun0", "", {}, "10.216.0.0/14");
        row("all of ten", "10.0.0.0/8 dev eth0", "", {}, "198.18.0.0/15");
        row("none is free", "10.0.0.0/8 dev eth0\n198.18.0.0/24 dev eth1", "", {},
            "--advertise-addr 10.0.0.11");
    }

    void aSwarmsPoolAvoidsWhatIsInUse()
    {
        QFETCH(QByteArray, routes);
        QFETCH(QByteArray, resolvers);
        QFETCH(QStringList, ofStack);
        QFETCH(QString, ending);
        box().write("/state/routes", routes);
        box().write("/run/systemd/resolve/resolv.conf", resolvers);
        m_site->addressesInUse = ofStack;
        VERIFY_OK(install("swarm: {role: manager}"));
        QCOMPARE(m_site->commands("swarm init").value(0).right(ending.size()), ending);
    }

    void removalClosesThePortAndLeavesTheSwarmOnly()
    {
        VERIFY_OK(install("tls_port: 2376, mtu: 1400, swarm: {role: manager}"));
        const QJsonObject before = settings();
        VERIFY_OK(m_site->uninstall("docker_host"));
        QCOMPARE(
            m_site->commands(dockerChanges + "|apt-get"),
            QStringList({"box: systemctl restart --no-block docker", "box: docker swarm leave --force"}));
        QCOMPARE(box().read(dropInFile), "");
        QCOMPARE(settings(), before);
    }

    void F5_eachOptionalFieldLeftOut_data()
    {
        QTest::addColumn<Value::Map>("fields");
        const auto cases = StubSite::withEachLeftOut(
            "docker_host",
            StubSite::fields(
                "host: box, storage_driver: vfs, install_url: 'https://example.com/get.sh', mtu: 1400,"
                "registry_mirrors: ['https://m.example'], tls_port: 2376, tls_names: [docker.example.com],"
                "swarm: {role: manager, name: blue}"));
        for (const auto &[path, fields] : cases.asKeyValueRange())
            QTest::newRow(qPrintable(path)) << fields;
    }

    void F5_eachOptionalFieldLeftOut()
    {
        QFETCH(Value::Map, fields);
        QVERIFY2(!fields.isEmpty(), "Add this field to the test.");
        const Result<Value::Map> attributes = m_site->install("docker_host", fields);
        VERIFY_OK(attributes);
        QCOMPARE(attributes->value("version"), "26.1.5");
        QCOMPARE(attributes->value("url").asString().startsWith("tcp:"), fields.contains("tls_port"));
        QCOMPARE(settings().contains("storage-driver"), fields.contains("storage_driver"));
        QCOMPARE(settings().contains("registry-mirrors"), fields.contains("registry_mirrors"));
        QCOMPARE(settings().contains("mtu"), fields.contains("mtu"));
        QCOMPARE(m_site->commands("swarm init").isEmpty(), !fields.contains("swarm"));
        VERIFY_OK(m_site->uninstall("docker_host"));
    }
};

STACKWRIGHT_SUITE(DockerInstallerTest)
#include "DockerInstallerTest.moc"
