#include "tests/cli/Project.h"
#include "tests/support/Suite.h"

#include <QJsonArray>

using namespace sw::test;

class ConvertingTest : public QObject {
    Q_OBJECT

private slots:
    void importReportsAndNeverOverwritesUnasked()
    {
        const QByteArray hot = "heat_template_version: rocky\nresources:\n  net: {type: OS::Neutron::Net}\n"
                               "  queue: {type: OS::Zaqar::Queue}\n";
        Project project(hot);
        project.options.clear();
        QCOMPARE(project.run("import heat").codes(), QStringList{"missing-argument"});
        const Outcome first = project.run("import heat --out new/shop.yaml --json");
        QCOMPARE(first.status, 3);
        QCOMPARE(first.json()["converted"].toInt(), 1);
        QCOMPARE(first.json()["skipped"].toArray()[0].toObject()["what"].toString(), "queue");

        writeFile(project.path("new/shop.yaml"), "mine");
        QCOMPARE(project.run("import heat --out new/shop.yaml").codes(), QStringList{"would-overwrite"});
        QCOMPARE(readFile(project.path("new/shop.yaml")), "mine");
        QCOMPARE(project.run("import heat --out new/shop.yaml --force").status, 3);
        QVERIFY(readFile(project.path("new/shop.yaml")).contains("kind: network"));
        QCOMPARE(project.run("import heat --out stack.yaml --force").codes(), QStringList{"would-overwrite"});
        QCOMPARE(readFile(project.path("stack.yaml")), hot);
    }

    void exportImportsEveryLiveObject()
    {
        const Project project(R"(
stackwright: 1
name: shop
resources:
  net: {kind: network}
  v4: {kind: subnet, network: net, cidr: 10.0.0.0/24}
  web: {kind: server, image: debian-13, flavor: m1.small, networks: [net]}
)");
        QCOMPARE(project.run("export heat --out hot.yaml").status, 0);
        QCOMPARE(project.run("export terraform --import-blocks --out tf").status, 1);
        QCOMPARE(project.run("apply --auto-approve").status, 0);
        QCOMPARE(project.run("export terraform --import-blocks --out tf").status, 0);
        QCOMPARE(readFile(project.path("tf/main.tf")).count("import {"), 4);
    }
};

STACKWRIGHT_SUITE(ConvertingTest)
#include "ConvertingTest.moc"
