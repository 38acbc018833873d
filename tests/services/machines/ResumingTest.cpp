#include "model/plan/Memo.h"
#include "model/plan/machines/ProvisionSteps.h"
#include "tests/services/machines/HostStack.h"

using namespace sw;
using namespace sw::test;

/// When steps run again, and when they do not.
class ResumingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<HostStack> m_stack;

    /// What the steps have written to the log since the last call.
    QByteArray ran() const
    {
        QFile log(m_stack->path("log"));
        const QByteArray text = log.open(QIODevice::ReadOnly) ? log.readAll().simplified() : QByteArray();
        log.remove();
        return text;
    }

    static QStringList shownFields(const Change &change)
    {
        QStringList fields;
        for (const FieldChange &field : change.fields)
            fields += field.path + " = " + field.afterText();
        return fields;
    }

private slots:
    void init()
    {
        m_stack = std::make_unique<HostStack>();
        START_SSHD(m_stack->sshd);
    }

    void cleanup() { m_stack.reset(); }

    void theNextApplyResumesAtTheFailedStep()
    {
        m_stack->writeSteps("      - {run: echo one | tee -a $DIR/log, capture: first}\n"
                            "      - {name: second, run: test -e $DIR/flag}\n"
                            "      - echo three >>$DIR/log\n"
                            "outputs: {first: '${job.results.box.first}'}\n");
        QCOMPARE(firstError(m_stack->apply()).location.line, 10);
        QCOMPARE(ran(), "one");
        const auto review = m_stack->plan();
        VERIFY_OK(review);
        QCOMPARE(review->changes.size(), 1);
        QCOMPARE(review->changes[0].reason, "On box, it resumes at step 2 of 3 (second).");

        m_stack->edit("      - {name: second",
                      "      - echo mend >>$DIR/log; touch $DIR/flag\n      - {name: second");
        VERIFY_APPLIED(m_stack->apply());
        QCOMPARE(ran(), "mend three");
        QCOMPARE(m_stack->output("first"), Value("one"));
        QCOMPARE(m_stack->planned(), QStringList());
    }

    void editsNeverSkipTheFailedStepOrRepeatAFinishedOne_data()
    {
        QTest::addColumn<QString>("edited");
        QTest::addColumn<QString>("left");
        // "ABCD" has failed at C. A small letter is that step, edited.
        for (const auto &[edited, left] : {std::pair{"ABCD", "CD"},
                                           {"BCDE", "CDE"},
                                           {"ABXCD", "XCD"},
                                           {"ABcD", "cD"},
                                           {"AbCD", "CD"},
                                           {"abcd", "cd"},
                                           {"AbXCD", "XCD"},
                                           {"ACD", "CD"},
                                           {"ACBD", "CBD"},
                                           {"ABD", "D"},
                                           {"XABCD", "CD"},
                                           {"cD", "cD"},
                                           {"ABCDC", "CDC"}})
            QTest::newRow(edited) << edited << left;
    }

    void editsNeverSkipTheFailedStepOrRepeatAFinishedOne()
    {
        QFETCH(QString, edited);
        QFETCH(QString, left);
        const auto steps = [](const QString &letters, const Value &name) {
            Value::List list;
            for (const QChar letter : letters)
                list += Value::Map{{"run", QString(letter)}, {"name", name}};
            return list;
        };
        const Record run{.fields = {{"steps", steps("ABCD", "before")}}, .memo = {{memo::stepsDone, 2}}};
        QCOMPARE(edited.mid(stepToResumeAt(run, steps(edited, "after"))), left);
    }

    void environmentsWithoutACloudHaveTheirOwnState()
    {
        m_stack->writeSteps(
            "      - echo up ${stack.environment} >>$DIR/log\nenvironments: {dev: {}, prod: {}}\n");
        for (const char *environment : {"prod", "dev", "prod"}) {
            m_stack->options.environment = environment;
            VERIFY_APPLIED(m_stack->apply());
        }
        QCOMPARE(ran(), "up prod up dev");
        VERIFY_APPLIED(m_stack->apply(PlanMode::Destroy));
        m_stack->options.environment = "dev";
        QCOMPARE(m_stack->planned(), QStringList());
    }

    void aHostWhoseAddressTurnsOutTheSameIsLeftAlone()
    {
        writeFile(m_stack->path("address"), "127.0.0.1");
        writeFile(m_stack->path("home/.ssh/config"), "Host twin\n  HostName 127.0.0.1\n");
        m_stack->writeSteps(
            "      - {run: cat $DIR/address, capture: ip}\n"
            + HostStack::host("far", m_stack->sshd).replace("127.0.0.1", "'${job.results.box.ip}'")
            + "  next: {kind: provision, hosts: [far], steps: [echo up >>$DIR/log], on_destroy: [echo down >>$DIR/log]}\n");
        VERIFY_APPLIED(m_stack->apply());
        m_stack->options.rerun = {"job"};
        VERIFY_APPLIED(m_stack->apply());
        QCOMPARE(ran(), "up");
        writeFile(m_stack->path("address"), "twin");
        VERIFY_APPLIED(m_stack->apply());
        QCOMPARE(ran(), "up");
    }

    void noLocalCommandRunsThatThePlanDidNotShow()
    {
        const QByteArray first =
            "      - {run: echo yes, capture: answer}\n  next:\n    kind: provision\n    hosts: [box]\n";
        m_stack->writeSteps(
            first
            + R"(    steps: '${job.results.box.answer == "yes" ? [{local = "echo hidden >>log"}] : []}')");
        QCOMPARE(m_stack->planned(), {"unknown-at-plan"});
        m_stack->writeSteps(
            first
            + R"(    steps: ['${job.results.box.answer == "yes" ? {local = "echo hidden >>log"} : {}}'])");
        QCOMPARE(firstError(m_stack->apply()).code, "beyond-plan");
        QCOMPARE(ran(), "");
    }

    void protectCoversEachHost()
    {
        m_stack->writeSteps("      - 'true'\n    protect: true\n");
        VERIFY_APPLIED(m_stack->apply());
        m_stack->edit("hosts: [box]", "hosts: []");
        QCOMPARE(m_stack->planned(), {"protected"});
        m_stack->writeSteps("      - 'true'\n");
        QCOMPARE(m_stack->planned(), {"update job"});
        VERIFY_APPLIED(m_stack->apply());
        VERIFY_APPLIED(m_stack->apply(PlanMode::Destroy));
    }

    void aFailureOnOneHostLeavesTheOthersDone()
    {
        m_stack->write(
            HostStack::host("a", m_stack->sshd) + HostStack::host("b", m_stack->sshd)
            + "  job: {kind: provision, hosts: [a, a, b], steps: ['test -e $DIR/${self.name}', 'echo ${self.name} >>$DIR/log']}\n");
        writeFile(m_stack->path("shop-a"), {});
        VERIFY_CONTAINS(firstError(m_stack->apply()).message, "On b,");
        QCOMPARE(ran(), "shop-a");
        writeFile(m_stack->path("shop-b"), {});
        VERIFY_APPLIED(m_stack->apply());
        QCOMPARE(ran(), "shop-b");
    }

    void editedStepsAreANoteAndTriggersARerun()
    {
        m_stack->writeSteps("      - echo one >>$DIR/log\n    triggers: {release: 1}\n");
        VERIFY_APPLIED(m_stack->apply());
        m_stack->edit("echo one", "echo two");
        VERIFY_APPLIED(m_stack->apply());
        QCOMPARE(m_stack->planned(), QStringList());
        QCOMPARE(codes(m_stack->plan().diagnostics()), {"steps-edited"});
        QCOMPARE(ran(), "one");

        m_stack->edit("release: 1", "release: 2");
        QCOMPARE(m_stack->planned(), {"update job"});
        VERIFY_APPLIED(m_stack->apply());
        QCOMPARE(ran(), "two");
        QCOMPARE(codes(m_stack->plan().diagnostics()), QStringList());

        m_stack->options.rerun = {"job"};
        VERIFY_APPLIED(m_stack->apply());
        QCOMPARE(ran(), "two");
        m_stack->options.rerun = {"jbo"};
        QCOMPARE(m_stack->planned(), {"unknown-address"});
    }

    void triggersThatTurnOutTheSameRunNothing()
    {
        m_stack->writeSteps(
            "      - {run: echo same, capture: word}\n"
            "  next: {kind: provision, hosts: [box], triggers: '${job.results}', steps: [echo next >>$DIR/log]}\n");
        VERIFY_APPLIED(m_stack->apply());
        m_stack->options.rerun = {"job"};
        QCOMPARE(m_stack->planned(), (QStringList{"update job", "update next"}));
        VERIFY_APPLIED(m_stack->apply());
        QCOMPARE(ran(), "next");
    }

    void hostsComeGoAndAreRenamedOneByOne()
    {
        const QByteArray hosts = HostStack::host("a", m_stack->sshd) + HostStack::host("b", m_stack->sshd);
        m_stack->write(
            hosts
            + "  job:\n    kind: provision\n    hosts: [a]\n    steps: ['echo up ${self.name} >>$DIR/log']\n"
              "    on_destroy: ['echo down ${self.name} >>$DIR/log']\n");
        VERIFY_APPLIED(m_stack->apply());
        QCOMPARE(ran(), "up shop-a");
        m_stack->edit("hosts: [a]", "hosts: [a, b]");
        VERIFY_APPLIED(m_stack->apply());
        QCOMPARE(ran(), "up shop-b");
        m_stack->edit("hosts: [a, b]", "hosts: [c]");
        m_stack->edit("  b: {kind: host,", "  c: {kind: host, moved_from: b,");
        QCOMPARE(m_stack->planned(), {"update job"});
        VERIFY_APPLIED(m_stack->apply());
        QCOMPARE(ran(), "down shop-a");

        // With the block gone, the state still has the steps and the way in.
        m_stack->write(HostStack::host("a", m_stack->sshd));
        VERIFY_APPLIED(m_stack->apply());
        QCOMPARE(ran(), "down shop-b");
        QCOMPARE(m_stack->planned(), QStringList());
    }

    void anotherAddressIsAnotherMachine()
    {
        m_stack->writeSteps("      - echo up >>$DIR/log\n    on_destroy: [echo down >>$DIR/log]\n");
        VERIFY_APPLIED(m_stack->apply());
        writeFile(m_stack->path("home/.ssh/config"), "Host twin\n  HostName 127.0.0.1\n");
        m_stack->edit("address: 127.0.0.1", "address: twin");
        QCOMPARE(m_stack->planned(), (QStringList{"replace box", "update job"}));
        VERIFY_APPLIED(m_stack->apply());
        QCOMPARE(ran(), "up down up");
    }

    void aFailingOnDestroyResumesOrCanBeWithdrawn()
    {
        const QByteArray steps = "    on_destroy: [echo one >>$DIR/log, 'false']\n";
        m_stack->writeSteps("      - 'true'\n" + steps);
        VERIFY_APPLIED(m_stack->apply());
        QCOMPARE(firstError(m_stack->apply(PlanMode::Destroy)).code, "command-failed");
        QCOMPARE(firstError(m_stack->apply(PlanMode::Destroy)).code, "command-failed");
        QCOMPARE(ran(), "one");
        m_stack->edit("'false'", "echo two >>$DIR/log, 'false'");
        QCOMPARE(firstError(m_stack->apply(PlanMode::Destroy)).code, "command-failed");
        QCOMPARE(ran(), "two");
        m_stack->writeSteps("      - 'true'\n    on_destroy: []\n");
        VERIFY_APPLIED(m_stack->apply(PlanMode::Destroy));
        QCOMPARE(m_stack->planned(PlanMode::Destroy), QStringList());
    }

    void keepGetsPastAHostThatIsGoneForGood()
    {
        m_stack->writeSteps("      - 'true'\n    on_destroy: ['true']\n    timeouts: {delete: 1s}\n");
        VERIFY_APPLIED(m_stack->apply());
        m_stack->sshd.kill();
        VERIFY_CONTAINS(firstError(m_stack->apply(PlanMode::Destroy)).hint, "keep: true");
        m_stack->edit("timeouts: {delete: 1s}", "keep: true");
        VERIFY_APPLIED(m_stack->apply(PlanMode::Destroy));
        QCOMPARE(m_stack->planned(PlanMode::Destroy), QStringList());
    }

    void thePlanShowsEveryLocalCommandAndRunsNone()
    {
        m_stack->writeSteps("      - local: echo ${self.ip} >>log\n"
                            "      - local: echo ${self.id}\n"
                            "    on_destroy: [{local: echo bye >>log}]\n");
        const auto review = m_stack->plan();
        VERIFY_OK(review);
        QCOMPARE(
            shownFields(review->changes[1]),
            (QStringList{"hosts = [box]", "steps[0].local = \"echo 127.0.0.1 >>log\"",
                         "steps[1].local = echo ${self.id}", "on_destroy[0].local = \"echo bye >>log\""}));
        QCOMPARE(ran(), "");
        VERIFY_APPLIED(m_stack->apply());
        const auto undoing = m_stack->plan(PlanMode::Destroy);
        QCOMPARE(shownFields(undoing->changes[1]), {"on_destroy[0].local = \"echo bye >>log\""});
        VERIFY_APPLIED(m_stack->apply(PlanMode::Destroy));
        QCOMPARE(ran(), "127.0.0.1 bye");
    }

    void aBastionKilledInMidStepLeavesTheOutcomeUnknown_data()
    {
        QTest::addColumn<int>("retries");
        QTest::newRow("next apply") << 0;
        QTest::newRow("retried") << 1;
    }

    void aBastionKilledInMidStepLeavesTheOutcomeUnknown()
    {
        QFETCH(int, retries);
        TestSshd bastion;
        START_SSHD(bastion);
        m_stack->write(
            HostStack::host("gate", bastion) + HostStack::host("box", m_stack->sshd, "via: gate,")
            + "  job:\n    kind: provision\n    hosts: [box]\n    steps:\n      - echo one >>$DIR/log\n"
              "      - {name: long, retries: "
            + QByteArray::number(retries)
            + ", run: 'test -e $DIR/flag || { touch $DIR/flag; echo started; until test -e $DIR/go; do sleep 0.1; done; echo two >>$DIR/log; }'}\n"
              "      - echo three >>$DIR/log\n");
        m_stack->onEvent = [&](const RunEvent &event) {
            if (event.output.contains("started"))
                bastion.kill();
            if (event.detail.contains("bastion unreachable (gate: connection refused"))
                QVERIFY(bastion.start());
            if (event.detail == "box: waiting for the interrupted try to end")
                writeFile(m_stack->path("go"), {});
        };
        if (retries == 0) {
            const Diagnostic error = firstError(m_stack->apply());
            QCOMPARE(error.code, "connection-lost");
            VERIFY_CONTAINS(error.message, "step 2 of 3 (long)");
            VERIFY_CONTAINS(m_stack->plan()->changes[0].reason,
                            "step 2 of 3 (long) was interrupted: outcome unknown");
        }
        VERIFY_APPLIED(m_stack->apply());
        QCOMPARE(ran(), "one two three");
    }
};

STACKWRIGHT_SUITE(ResumingTest)
#include "ResumingTest.moc"
