#include "services/openstack/Proxies.h"
#include "tests/services/openstack/MockCloud.h"
#include "tests/support/Suite.h"

#include <QProcess>
#include <QSslKey>
#include <QTemporaryDir>

using namespace sw;
using namespace sw::test;

/// TLS and proxies.
class ConnectionTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString file(const QString &name) const { return name.isEmpty() ? name : m_folder.filePath(name); }

    bool makeCertificate(const QString &name, const QString &options) const
    {
        QProcess openssl;
        openssl.setWorkingDirectory(m_folder.path());
        openssl.startCommand(
            QStringLiteral("openssl req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:P-256 "
                           "-subj /CN=%1 -keyout %1.key -out %1.pem %2")
                .arg(name, options));
        return openssl.waitForFinished() && openssl.exitCode() == 0;
    }

    void serveTls(MockCloud &cloud, const QString &name, bool asksForCertificate) const
    {
        QSslConfiguration tls;
        tls.setLocalCertificate(QSslCertificate(readFile(file(name + ".pem"))));
        tls.setPrivateKey(QSslKey(readFile(file(name + ".key")), QSsl::Ec));
        tls.setCaCertificates({QSslCertificate(readFile(file("ca.pem")))});
        tls.setPeerVerifyMode(asksForCertificate ? QSslSocket::VerifyPeer : QSslSocket::VerifyNone);
        cloud.server.tls = tls;
        cloud.config.authUrl.setScheme("https");
    }

private slots:
    void initTestCase()
    {
        const QString signing = "-CA ca.pem -CAkey ca.key -addext basicConstraints=CA:FALSE ";
        QVERIFY(makeCertificate("ca", {}));
        QVERIFY(makeCertificate("other", {}));
        QVERIFY(makeCertificate("server", signing + "-addext subjectAltName=IP:127.0.0.1"));
        QVERIFY(makeCertificate("client", signing));
        writeFile(file("both.pem"), readFile(file("client.pem")) + readFile(file("client.key")));
        writeFile(file("authorities/ca.pem"), readFile(file("ca.pem")));
    }

    void checksTheServer_data()
    {
        QTest::addColumn<QString>("served");
        QTest::addColumn<QString>("authority");
        QTest::addColumn<bool>("verify");
        QTest::addColumn<QString>("code");
        QTest::newRow("private authority") << "server" << "ca.pem" << true << "ok";
        QTest::newRow("folder of authorities") << "server" << "authorities" << true << "ok";
        QTest::newRow("system's authorities") << "server" << "" << true << "untrusted-certificate";
        QTest::newRow("another authority") << "server" << "other.pem" << true << "untrusted-certificate";
        QTest::newRow("another host's certificate")
            << "client" << "ca.pem" << true << "untrusted-certificate";
        QTest::newRow("insecure") << "other" << "" << false << "ok";
        QTest::newRow("missing file") << "server" << "none.pem" << true << "tls-file-unusable";
        QTest::newRow("not a certificate") << "server" << "ca.key" << true << "tls-file-unusable";
    }

    void checksTheServer()
    {
        QFETCH(QString, served);
        QFETCH(QString, authority);
        QFETCH(bool, verify);
        QFETCH(QString, code);
        MockCloud cloud;
        serveTls(cloud, served, false);
        cloud.config.tls = {.verify = verify, .caFile = file(authority)};
        QCOMPARE(cloud.login(), code);
        QCOMPARE(cloud.logins.size(), code == u"ok" ? 1 : 0);
        QVERIFY(cloud.retries.isEmpty());
    }

    void presentsClientCertificate_data()
    {
        QTest::addColumn<QString>("certificate");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("code");
        QTest::newRow("two files") << "client.pem" << "client.key" << "ok";
        QTest::newRow("one file") << "both.pem" << "" << "ok";
        QTest::newRow("no key") << "client.pem" << "" << "tls-file-unusable";
        QTest::newRow("another key") << "client.pem" << "other.key" << "tls-failed";
    }

    void presentsClientCertificate()
    {
        QFETCH(QString, certificate);
        QFETCH(QString, key);
        MockCloud cloud;
        serveTls(cloud, "server", true);
        cloud.config.tls = {
            .caFile = file("ca.pem"), .certificateFile = file(certificate), .keyFile = file(key)};
        QTEST(cloud.login(), "code");
    }

    void hintsAtMissingClientCertificate()
    {
        MockCloud cloud;
        serveTls(cloud, "server", true);
        cloud.config.tls.caFile = file("ca.pem");
        QVERIFY(cloud.login() != u"ok");
        QVERIFY(cloud.loginProblems.first().hint.contains("client certificate"));
    }

    void plainPortIsNotTls()
    {
        MockCloud cloud;
        cloud.config.authUrl.setScheme("https");
        QCOMPARE(cloud.login(), "tls-failed");
    }

    void createArrivesOnceOverTls()
    {
        MockCloud cloud;
        serveTls(cloud, "server", false);
        cloud.config.tls.caFile = file("ca.pem");
        // First on a connection that is kept alive, then on a new one.
        cloud.script = {dropped, dropped};
        QCOMPARE(cloud.send(createNetwork).outcome, ApiReply::Outcome::Unknown);
        QCOMPARE(cloud.send(createNetwork).outcome, ApiReply::Outcome::Unknown);
        QCOMPARE(cloud.calls.size(), 2);
    }

    void goesThroughProxy()
    {
        MockCloud proxy;
        MockServer origin;
        proxy.config.authUrl = origin.url() + "/identity";
        proxy.config.proxies.http = proxy.server.url().replace("//", "//ada:p%40ss@");
        QVERIFY(proxy.send(createNetwork).ok());
        QVERIFY(origin.seen.isEmpty());
        QVERIFY(proxy.logins.first().target.startsWith(origin.url().toLatin1()));
        QCOMPARE(proxy.calls.first().headers["proxy-authorization"],
                 "Basic " + QByteArray("ada:p@ss").toBase64());
    }

    void tunnelsTlsThroughProxy()
    {
        MockCloud cloud;
        MockServer proxy;
        serveTls(cloud, "server", false);
        proxy.handler = [](const SeenRequest &) { return MockReply{403, ""}; };
        cloud.config.proxies.https = proxy.url();
        QVERIFY(cloud.login() != u"ok");
        QVERIFY2(cloud.loginProblems.first().message.contains("proxy", Qt::CaseInsensitive),
                 qPrintable(toString(cloud.loginProblems)));
        QCOMPARE(proxy.seen.first().method, "CONNECT");
        QVERIFY(cloud.logins.isEmpty());
    }

    void namesAbsentProxy()
    {
        MockCloud cloud;
        MockServer proxy;
        proxy.close();
        cloud.config.proxies.http = proxy.url();
        QCOMPARE(cloud.login(), "proxy-failed");
    }

    void choosesProxy_data()
    {
        QTest::addColumn<QString>("variables");
        QTest::addColumn<QString>("host");
        QTest::addColumn<QString>("expected");
        QTest::newRow("by scheme") << "http_proxy=a https_proxy=b:3128" << "api.test" << "b";
        QTest::newRow("upper case") << "HTTPS_PROXY=b" << "api.test" << "b";
        QTest::newRow("all") << "ALL_PROXY=socks5://c" << "api.test" << "c";
        QTest::newRow("domain excepted") << "https_proxy=b NO_PROXY=x,.API.test" << "nova.api.test" << "";
        QTest::newRow("not a label") << "https_proxy=b no_proxy=pi.test" << "api.test" << "b";
        QTest::newRow("port excepted") << "https_proxy=b no_proxy=api.test:443" << "api.test" << "";
        QTest::newRow("another port") << "https_proxy=b no_proxy=api.test:80" << "api.test" << "b";
        QTest::newRow("range") << "https_proxy=b no_proxy=192.0.2.0/24" << "192.0.2.7" << "";
        QTest::newRow("IPv6") << "https_proxy=b no_proxy=::1" << "[::1]" << "";
        QTest::newRow("everything") << "https_proxy=b no_proxy=*" << "api.test" << "";
        QTest::newRow("unsupported") << "https_proxy=ftp://b" << "api.test" << "invalid-proxy";
    }

    void choosesProxy()
    {
        QFETCH(QString, variables);
        QFETCH(QString, host);
        QProcessEnvironment environment;
        for (const QString &variable : variables.split(u' '))
            environment.insert(variable.section(u'=', 0, 0), variable.section(u'=', 1));
        const auto proxy = proxyFor(QUrl("https://" + host), proxySettings(environment));
        QTEST(proxy ? proxy->hostName() : proxy.diagnostics().first().code, "expected");
    }
};

STACKWRIGHT_SUITE(ConnectionTest)
#include "ConnectionTest.moc"
