#include "services/clouds/CloudImport.h"
#include "services/clouds/Openrc.h"
#include "tests/services/clouds/Home.h"

using namespace sw;

class CloudImportTest : public QObject {
    Q_OBJECT

private slots:
    void readsHorizonsPasswordScript_data()
    {
        const QByteArray script = test::readFile(TESTS_DIRECTORY "/services/clouds/horizon-openrc.txt");
        QTest::addColumn<QByteArray>("script");
        QTest::newRow("as downloaded") << script;
        QTest::newRow("saved by Notepad") << "\xef\xbb\xbf" + QByteArray(script).replace("\n", "\r\n");
    }

    void readsHorizonsPasswordScript()
    {
        QFETCH(QByteArray, script);
        const test::Home home;
        const auto entries = importClouds(home.write("shop-openrc.sh", script), home.environment);
        VERIFY_OK(entries);
        QCOMPARE(entries->first().diagnostics, Diagnostics());
        const CloudConfig config = entries->first().config.value();
        QCOMPARE((QStringList{config.name, config.keystone(), config.username, config.userDomainName,
                              config.projectId, config.projectName, config.region, config.password}),
                 (QStringList{"shop", "https://id.acme.test:5000", "ada", "Staff", "0b1f", "Ada's shop",
                              "North", ""}));
    }

    void readsHorizonsCredentialScript()
    {
        const test::Home home;
        const auto entries = importClouds(home.write("app-cred-ci-openrc.sh",
                                                     "#!/usr/bin/env bash\n"
                                                     "\n"
                                                     "export OS_AUTH_TYPE=v3applicationcredential\n"
                                                     "export OS_AUTH_URL=https://id.acme.test:5000/v3\n"
                                                     "export OS_APPLICATION_CREDENTIAL_ID=5f0c\n"
                                                     "export OS_APPLICATION_CREDENTIAL_SECRET=a-B_c\n"
                                                     "export OS_CACERT=ca.pem"),
                                          home.environment);
        VERIFY_OK(entries);
        const CloudConfig config = entries->first().config.value();
        QCOMPARE(config.method, AuthMethod::ApplicationCredential);
        QCOMPARE(config.credentialId, "5f0c");
        QCOMPARE(config.secret(), "a-B_c");
        QCOMPARE(config.tls.caFile, home.folder.filePath("ca.pem"));
    }

    void readsValuesAsAShellWould_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *script, const char *expected) {
            QTest::newRow(name) << script << expected;
        };
        row("single quotes", "export OS_X='a $b \\c \"d\"'", "a $b \\c \"d\"");
        row("double quotes", "export OS_X=\"a \\$b \\\" \\\\ \\c #\"", "a $b \" \\ \\c #");
        row("joined quotes", "OS_X='it'\"'\"'s'\\ ok", "it's ok");
        row("comment", "export OS_X=a#b # it's a comment", "a#b");
        row("equals signs", "export OS_X=a==", "a==");
        row("lone dollar", "export OS_X=\"5$\"", "5$");
        row("several on a line", "export OS_Y=b OS_X=a; export OS_X", "a");
        row("continued line", "export OS_Y=b \\\n  OS_X=a\\\nb", "ab");
        row("declared", "declare -x OS_X=\"a\"", "a");
        row("own variables", "HOST=h\nexport OS_X=https://${HOST}:1$HOME", "https://h:1/home/ada");
        row("default", "export OS_X=${REGION:-One}", "One");
        row("last wins", "OS_X=a\nOS_X=b", "b");
        row("after Kolla's loop",
            "for key in $( set | awk '{FS=\"=\"}  /^OS_/ {print $1}' ); do unset $key ; done; OS_X=a", "a");
        row("unset", "OS_X=a\nunset OS_X", "(absent)");
        row("only for one command", "OS_X=a openstack server list", "(absent)");
        row("substitution", "export OS_X=$(cat \"a b\")", "(line 1)");
        row("backticks", "\nexport OS_X=`hostname`", "(line 2)");
        row("foreign variable", "export OS_X=$USER", "(line 1)");
        row("asked for", "OS_X=a\nread -p 'Which? ' OS_X", "(line 2)");
        row("in a branch", "OS_X=a\nif true; then\n  OS_X=b\nfi", "(line 3)");
        row("chained", "test -f x && export OS_X=b", "(line 1)");
        QTest::newRow("doubling") << "A=aa\n" + QStringLiteral("A=$A$A\n").repeated(60) + "OS_X=$A"
                                  << "(line 62)";
    }

    void readsValuesAsAShellWould()
    {
        QFETCH(QString, script);
        const auto settings = parseOpenrc(script, "openrc", "/home/ada");
        VERIFY_OK(settings);
        const QString otherwise =
            settings.diagnostics().isEmpty()
                ? QStringLiteral("(absent)")
                : QStringLiteral("(line %1)").arg(settings.diagnostics().first().location.line);
        QTEST(settings->value("x").toString(otherwise), "expected");
    }

    void neverRunsTheScript()
    {
        const test::Home home;
        const QByteArray witness = QFile::encodeName(home.folder.filePath("ran"));
        const auto entries = importClouds(
            home.write("openrc", "touch " + witness + "\nOS_AUTH_URL=https://id.test\nread OS_USERNAME\n"
                                     + "OS_PASSWORD=$(touch " + witness + ")\nsource other"),
            home.environment);
        VERIFY_OK(entries);
        QVERIFY(!QFile::exists(witness));
        QCOMPARE(entries->first().config.value().loginName(), "");
        QCOMPARE(entries->first().config.value().secret(), "");
        QCOMPARE(test::codes(entries->first().diagnostics),
                 (QStringList{"openrc-not-followed", "openrc-computed"}));
    }

    void explainsABadFile_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("line");
        QTest::newRow("open quote") << QByteArray("OS_AUTH_URL=x\nOS_PASSWORD='hunter2\n\n")
                                    << "invalid-openrc" << 2;
        QTest::newRow("stack file") << QByteArray("stackwright: 1") << "nothing-to-import" << 0;
        QTest::newRow("empty") << QByteArray() << "nothing-to-import" << 0;
        QTest::newRow("no clouds") << QByteArray("clouds:\n") << "nothing-to-import" << 0;
    }

    void explainsABadFile()
    {
        QFETCH(QByteArray, content);
        const test::Home home;
        const auto entries = importClouds(home.write("file", content), home.environment);
        QVERIFY(!entries);
        QTEST(entries.diagnostics().first().code, "code");
        QTEST(entries.diagnostics().first().location.line, "line");
        QVERIFY(!toString(entries.diagnostics()).contains("hunter2"));
    }

    void readsEachEntryOfACloudsFile()
    {
        const test::Home home;
        home.write("team/secure.yaml", "clouds: {a: {auth: {password: '0123'}}}");
        const auto entries = importClouds(
            home.write("team/clouds.yaml",
                       "clouds:\n"
                       "  a: {auth: {auth_url: 'https://a.test', username: ada}, regions: [North, South]}\n"
                       "  b: {auth: {auth_url: 'https://b.test', token: t}}\n"
                       "  c: {auth: {auth_url: 'https://c.test'}, auth_type: v3oidcpassword}"),
            home.environment);
        VERIFY_OK(entries);
        QCOMPARE(entries->size(), 3);
        QCOMPARE(entries->at(0).config.value().password, "0123");
        QCOMPARE(entries->at(0).config.value().region, "North");
        QCOMPARE(test::codes(entries->at(1).diagnostics), {"token-not-saved"});
        QCOMPARE(test::codes(entries->at(2).diagnostics), {"unsupported-auth-type"});
        QVERIFY(!entries->at(1).config && !entries->at(2).config);
    }
};

STACKWRIGHT_SUITE(CloudImportTest)
#include "CloudImportTest.moc"
