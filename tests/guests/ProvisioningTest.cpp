#include "tests/cloud/engine/EngineSuite.h"

using namespace sw;
using namespace sw::test;

/// Steps on the lab's real guests: what needs Nova's console, cloud-init, root or a reboot.
class ProvisioningTest : public EngineSuite {
    Q_OBJECT

    QStringList m_lines;

    /// The server "web" with a floating address, and the provision "job" on it.
    void write(const QByteArray &steps, const QByteArray &fields = {}, const QByteArray &ssh = "user: debian")
    {
        m_stack->write(
            network
            + "  gateway: {kind: router, external_network: public, subnets: [v4]}\n"
              "  key: {kind: keypair}\n"
              "  door: {kind: floating_ip, pool: public, server: web}\n"
              "  web:\n    kind: server\n    image: debian-13\n    flavor: m1.small\n    keypair: key\n"
              "    networks: [net]\n    metadata: {lab_boot_seconds: 0}\n    ssh: {"
            + ssh + "}\n" + fields + "  job:\n    kind: provision\n    hosts: [web]\n    steps:\n" + steps);
        m_lines.clear();
        m_stack->onEvent = [this](const RunEvent &event) { m_lines += event.output; };
    }

    bool told(const QString &words) const { return !m_stack->story("job").filter(words).isEmpty(); }

private slots:
    void hostKeysComeFromTheConsoleAndBelongToTheServer()
    {
        write("      - echo ran\n    on_destroy: [echo leaving]\n");
        const RunResult first = m_stack->apply();
        VERIFY_SUCCEEDED(first);
        QCOMPARE(codes(first.diagnostics), QStringList());
        QVERIFY(m_stack->requests("POST", "/action$") > 0);

        const QString address = m_stack->stored("door").attributes["address"].asString();
        m_stack->edit("    keypair: key\n", "    keypair: key\n    user_data: {timezone: UTC}\n");
        const RunResult replaced = m_stack->apply();
        VERIFY_SUCCEEDED(replaced);
        QCOMPARE(codes(replaced.diagnostics), QStringList());
        QCOMPARE(m_stack->stored("door").attributes["address"].asString(), address);
        QCOMPARE(m_lines, (QStringList{"ran", "leaving", "ran"}));

        // Away and back, since the lab has one image that boots. The steps wait for neither rebuild.
        const QString id = m_stack->stored("web").id;
        m_stack->edit("image: debian-13", "image: stub");
        m_stack->edit("    hosts: [web]\n", "    hosts: [web]\n    timeouts: {update: 1s}\n");
        QCOMPARE(m_stack->apply().failed, 1);
        m_stack->edit("image: stub", "image: debian-13");
        m_stack->edit("    timeouts: {update: 1s}\n", "");
        const RunResult rebuilt = m_stack->apply();
        VERIFY_SUCCEEDED(rebuilt);
        QCOMPARE(codes(rebuilt.diagnostics), QStringList());
        QCOMPARE(m_stack->stored("web").id, id);
        QCOMPARE(m_lines.count("ran"), 3);

        write("      - {sudo: true, run: 'rm /etc/ssh/ssh_host_*; ssh-keygen -A; systemctl restart ssh'}\n",
              "    user_data: {timezone: UTC}\n");
        m_stack->options.rerun = {"job"};
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(codes(m_stack->apply().diagnostics), {"host-key-changed"});
        m_stack->options.rerun.clear();
    }

    void withoutAConsoleFirstUseIsSaidAloudAndAWrongUserIsTold()
    {
        write("      - echo ran\n");
        VERIFY_OK(m_stack->plan());
        setFaults("{'fault': 'refuse', 'status': 403, 'method': 'POST', 'path': '/action$'}");
        const RunResult result = m_stack->run();
        VERIFY_SUCCEEDED(result);
        QCOMPARE(codes(result.diagnostics), {"host-key-first-use"});

        write("      - echo ran\n", {}, "user: nobody");
        m_stack->options.rerun = {"job"};
        QCOMPARE(codes(m_stack->apply().diagnostics), {"ssh-denied"});
        m_stack->options.rerun.clear();
    }

    void aNewServersWrongKeyIsWaitedForAndThenNamed()
    {
        write("      - echo ran\n");
        m_stack->edit("{kind: keypair}",
                      QByteArray("{kind: keypair, public_key: ") + Deployment::publicKey + '}');
        QCOMPARE(codes(m_stack->apply().diagnostics), {"ssh-denied"});
        QVERIFY(told("key not accepted yet"));
        QCOMPARE(m_stack->planned(), {"create job"});
    }

    void manyWhoWaitForALateKeyAreNotShutOut()
    {
        // With no console to wait for, the logins begin while the key is away.
        write(
            "      - {sudo: true, run: 'sshd -T | grep -o authfail:5; journalctl -u ssh | grep -c penalty || :'}\n",
            "    user_data:\n      bootcmd:\n"
            "        - echo 'AuthorizedKeysFile /run/late-keys' >/etc/ssh/sshd_config.d/00-late.conf\n"
            "      runcmd:\n"
            "        - sleep 25; install -m 644 /home/debian/.ssh/authorized_keys /run/late-keys\n");
        m_stack->edit("    hosts: [web]\n", "    hosts: [web]\n    count: 6\n");
        VERIFY_OK(m_stack->plan());
        setFaults("{'fault': 'refuse', 'status': 403, 'method': 'POST', 'path': '/action$'}");
        VERIFY_SUCCEEDED(m_stack->run());
        QVERIFY(!m_stack->story("job[5]").filter("key not accepted yet").isEmpty());
        QCOMPARE(m_lines.count("authfail:5"), 6);
        QCOMPARE(m_lines.count("0"), 6);
    }

    void stepsWaitForCloudInitAndThePackageLock()
    {
        write(
            "      - {sudo: true, run: 'test -e /run/cloud-init/result.json; test -e /run/released'}\n",
            "    user_data: |\n      #!/bin/sh\n      sleep 5\n"
            "      systemd-run python3 -c 'import fcntl, time; f = open(\"/var/lib/dpkg/lock-frontend\", \"w\"); "
            "fcntl.lockf(f, fcntl.LOCK_EX); time.sleep(10); open(\"/run/released\", \"w\")'\n");
        VERIFY_SUCCEEDED(m_stack->apply());
        QVERIFY(told("cloud-init is running"));
        QVERIFY(told("package lock held"));
    }

    void stepsSurviveNoexecARebootAndASudoThatAsks()
    {
        writeFile(m_stack->path("tool.py"),
                  "#!/usr/bin/python3\nimport sys\nprint(sys.argv[0].split('/')[1])\n");
        write(
            "      - {sudo: true, run: 'touch /run/before; mkdir /noexec; mount -t tmpfs -o noexec,mode=1777 none /noexec'}\n"
            "      - {sudo: true, run: 'mount --bind /noexec /tmp'}\n"
            "      - 'cp /bin/true /tmp/true; if /tmp/true 2>/dev/null; then exit 1; fi'\n"
            "      - script: tool.py\n"
            "      - reboot: true\n"
            "      - test ! -e /run/before\n"
            "      - {sudo: true, run: 'echo \"debian:it s-\\$ecret\" | chpasswd; echo \"debian ALL=(ALL) ALL\" >/etc/sudoers.d/zz'}\n"
            "      - {sudo: true, upload: {content: root only, to: /root/note, mode: 0600}}\n"
            "      - {sudo: true, download: {from: /root/note, to: note}}\n");
        const RunResult refused = m_stack->apply();
        QCOMPARE(codes(refused.diagnostics), {"sudo-refused"});
        QVERIFY(m_lines.contains("tmp"));
        m_stack->edit("user: debian", "user: debian, password: not this one");
        QCOMPARE(codes(m_stack->apply().diagnostics), {"sudo-refused"});
        m_stack->edit("not this one", "it s-$ecret");
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(readFile(m_stack->path("note")), "root only");
    }
};

STACKWRIGHT_SUITE(ProvisioningTest)
#include "ProvisioningTest.moc"
