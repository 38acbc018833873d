#include "cli/CommandLine.h"
#include "tests/cli/FakeConsole.h"
#include "tests/cli/Project.h"
#include "tests/support/Suite.h"

#include <QJsonArray>

using namespace sw::test;

class ConvertingTest : public QObject {
    Q_OBJECT

    static constexpr auto threeNetworks = R"(
stackwright: 1
name: shop
resources:
  a: {kind: network, name: app-a}
  b: {kind: network, name: app-b}
  c: {kind: network, name: other}
  v4: {kind: subnet, network: a, cidr: 10.0.0.0/24}
)";

    /// `import cloud` into new.yaml; at a terminal if there are answers.
    static Outcome importCloud(const Project &project, const QString &words, const QStringList &answers = {})
    {
        FakeConsole console;
        console.input = answers;
        console.keyboard = !answers.isEmpty();
        if (console.keyboard)
            console.terminalSize = QSize(120, 24);
        sw::SystemClock clock;
        const QStringList command{"import", "cloud", "--cloud", "sandbox", "--out", project.path("new.yaml")};
        const auto status = sw::cli::runCommandLine(command + words.split(' ', Qt::SkipEmptyParts),
                                                    project.environment, console, clock);
        return {int(status), console.out, console.err};
    }

private slots:
    void importCloudTakesWhatIsSelected()
    {
        const Project project(threeNetworks);
        QCOMPARE(importCloud(project, "").codes(), QStringList{"nothing-to-import"});
        VERIFY_STATUS(project.run("apply --auto-approve"), 0);
        QCOMPARE(importCloud(project, "").codes(), QStringList{"nothing-chosen"});
        const Outcome typo = importCloud(project, "--skip netwrok");
        QCOMPARE(typo.codes(), QStringList{"no-such-object"});
        VERIFY_CONTAINS(typo.err, "\"network\"");
        QVERIFY(!QFile::exists(project.path("new.yaml")));

        // Of another stack's objects, only one that is named outright is taken.
        const Outcome some = importCloud(project, "--only other,subnet --json");
        VERIFY_STATUS(some, 3);
        QCOMPARE(some.json()["converted"].toInt(), 1);
        VERIFY_CONTAINS(some.json()["skipped"].toArray()[0].toObject()["what"].toString(), "subnet");
        QCOMPARE(importCloud(project, "--all").codes(), QStringList{"would-overwrite"});

        VERIFY_STATUS(importCloud(project, "--force --all --only network:app-* --only subnet --skip app-a"),
                      0);
        const QByteArray text = readFile(project.path("new.yaml"));
        QCOMPARE(text.count("adopt: "), 2);
        VERIFY_CONTAINS(text, "existing: app-a");
    }

    void importCloudAsksAtATerminal()
    {
        const Project project(threeNetworks);
        VERIFY_STATUS(project.run("apply --auto-approve"), 0);
        QCOMPARE(importCloud(project, "", {"all"}).status, 1);
        QVERIFY(!QFile::exists(project.path("new.yaml")));
        const Outcome asked = importCloud(project, "", {"all", "1 9", "2-3", ""});
        VERIFY_STATUS(asked, 0);
        VERIFY_CONTAINS(asked.err, "\"9\" is not in the list");
        const QByteArray text = readFile(project.path("new.yaml"));
        QCOMPARE(text.count("adopt: "), 2);
        VERIFY_CONTAINS(text, "network: app_a");
    }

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

    void neverReplacesATemplateThatTheStackReads()
    {
        const Project project(R"yaml(
stackwright: 1
name: shop
resources:
  net: {kind: network, description: "${file(\"note.yaml\")}"}
)yaml");
        writeFile(project.path("note.yaml"), "mine");
        writeFile(project.path("main.tf"), R"(
module "part" { source = "./part" }
output "note" { value = templatefile("${path.module}/note.yaml", {}) }
)");
        writeFile(project.path("part/main.tf"), "output \"one\" { value = 1 }\n");
        const auto importTo = [&](const QString &out) {
            FakeConsole console;
            sw::SystemClock clock;
            const auto status =
                sw::cli::runCommandLine({"import", "terraform", project.path("."), "--force", "--out", out},
                                        project.environment, console, clock);
            return Outcome{int(status), console.out, console.err};
        };
        QCOMPARE(importTo(project.path("note.yaml")).codes(), QStringList{"would-overwrite"});
        QCOMPARE(project.run("export heat --force --out note.yaml").codes(), QStringList{"would-overwrite"});
        QCOMPARE(readFile(project.path("note.yaml")), "mine");

        QCOMPARE(importTo(project.path("new") + '/').codes(), QStringList{"file-is-folder"});
        VERIFY_STATUS(importTo(project.path("new.yaml")), 0);
        VERIFY_STATUS(importTo(project.path("new.yaml")), 0);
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
