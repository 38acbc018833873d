#include "tests/services/ssh/SshSupport.h"

#include <QRandomGenerator>
#include <QTcpSocket>
#include <QTimer>

#include <malloc.h>

using namespace sw;
using namespace sw::test;

#if __has_feature(address_sanitizer)
#include <sanitizer/allocator_interface.h>
#endif

namespace {

constexpr qint64 bulkSize = 100'000'000;

/// The most that the heap has grown at any sample.
class HeapGrowth {
public:
    void sample() { m_most = std::max(m_most, inUse() - m_start); }
    qint64 megabytes() const { return m_most / 1'000'000; }

private:
    static qint64 inUse()
    {
#if __has_feature(address_sanitizer)
        return qint64(__sanitizer_get_current_allocated_bytes());
#else
        const auto heap = mallinfo2();
        return qint64(heap.uordblks) + qint64(heap.hblkhd);
#endif
    }

    qint64 m_start = inUse();
    qint64 m_most = 0;
};

} // namespace

class SshFlowTest : public QObject {
    Q_OBJECT

private:
    TestSshd m_sshd;

    static void addRoutes()
    {
        QTest::addColumn<int>("hops");
        QTest::newRow("direct") << 1;
        QTest::newRow("bastion") << 2;
    }

private slots:
    void initTestCase() { START_SSHD(m_sshd); }

    void holdsTheHostBackForASlowReader_data() { addRoutes(); }
    void holdsTheHostBackForASlowReader()
    {
        QFETCH(int, hops);
        SshPool pool;
        const SshAttempt attempt = reach(pool, Route(hops, m_sshd.hop()));
        VERIFY_CONNECTED(attempt);
        HeapGrowth heap;
        qint64 received = 0;
        const auto read = [&](const QByteArray &bytes, bool) {
            // The reader's pace is what is under test.
            if (received == 0)
                QThread::msleep(700);
            received += bytes.size();
            heap.sample();
        };
        const QByteArray half = "head -c " + QByteArray::number(bulkSize / 2) + " /dev/zero";
        const auto process =
            attempt.connection->start({.line = half + " & " + half + " >&2; wait", .onOutput = read});
        QCOMPARE(verdict(runToEnd(process->finished({}))), "ok");
        QCOMPARE(received, bulkSize);
        QCOMPARE_LT(heap.megabytes(), 16);
    }

    void holdsTheWriterBackForASlowHost_data() { addRoutes(); }
    void holdsTheWriterBackForASlowHost()
    {
        QFETCH(int, hops);
        SshPool pool;
        const SshAttempt attempt = reach(pool, Route(hops, m_sshd.hop()));
        VERIFY_CONNECTED(attempt);
        HeapGrowth heap;
        const Remote remote(*attempt.connection, "sleep 0.5; wc -c");
        for (qint64 sent = 0; sent < bulkSize; sent += 100'000) {
            remote.process->write(QByteArray(100'000, 'x'));
            QVERIFY(runToEnd(remote.process->drained({})));
            heap.sample();
        }
        remote.process->closeInput();
        QCOMPARE(verdict(remote.finish()), "ok");
        QCOMPARE(remote.output.trimmed().toLongLong(), bulkSize);
        QCOMPARE_LT(heap.megabytes(), 16);
    }

    void echoesIntactWhileRekeying_data()
    {
        QTest::addColumn<QByteArray>("cipher");
        for (const char *cipher : {"aes256-gcm@openssh.com", "aes128-ctr", "chacha20-poly1305@openssh.com"})
            QTest::newRow(cipher) << QByteArray(cipher);
    }

    void echoesIntactWhileRekeying()
    {
        QFETCH(QByteArray, cipher);
        TestSshd sshd("RekeyLimit 1M\nCiphers " + cipher);
        START_SSHD(sshd);
        SshPool pool;
        QByteArray bytes(4'000'000, '\0');
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32 *>(bytes.data()), bytes.size() / 4);
        std::list<Remote> remotes;
        for (const auto &connection : reachAll(pool, QList<Route>(2, Route(2, sshd.hop())))) {
            remotes.emplace_back(*connection, "cat").process->write(bytes);
            remotes.back().process->closeInput();
        }
        QCOMPARE(remotes.size(), 2);
        for (const Remote &remote : remotes) {
            const SshExit exit = remote.finish();
            QVERIFY2(!exit.failure, qPrintable(exit.failure.value_or(SshFailure()).detail));
            QVERIFY(remote.output == bytes);
        }
    }

    void echoesIntactWhenPacketsComeInPieces_data() { echoesIntactWhileRekeying_data(); }
    void echoesIntactWhenPacketsComeInPieces()
    {
        QFETCH(QByteArray, cipher);
        TestSshd sshd("Ciphers " + cipher);
        START_SSHD(sshd);
        QTcpServer relay;
        QVERIFY(relay.listen(QHostAddress::LocalHost));
        QTcpSocket host;
        QTimer drip;
        QRandomGenerator sizes(1);
        connect(&relay, &QTcpServer::newConnection, [&] {
            QTcpSocket *client = relay.nextPendingConnection();
            client->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            host.connectToHost(QHostAddress::LocalHost, sshd.port());
            connect(client, &QTcpSocket::readyRead, &host,
                    [&host, client] { host.write(client->readAll()); });
            drip.callOnTimeout([&, client] { client->write(host.read(sizes.bounded(1, 40))); });
            drip.start(1);
        });
        SshPool pool;
        const SshAttempt attempt = reach(pool, {at(sshd.hop(), relay.serverPort())});
        VERIFY_CONNECTED(attempt);
        const Remote remote(*attempt.connection, "cat");
        QByteArray sent;
        for (int size = 1; size < 60; size += 3) {
            sent += QByteArray(size, char(size));
            remote.process->write(sent.last(size));
            QVERIFY(QTest::qWaitFor([&] { return remote.output.size() >= sent.size(); }, 30'000));
        }
        remote.process->closeInput();
        QCOMPARE(verdict(remote.finish()), "ok");
        QCOMPARE(remote.output, sent);
    }

    void keepsOutputThatCameBeforeTheConnectionEnded()
    {
        TestSshd sshd("LogLevel DEBUG2");
        START_SSHD(sshd);
        SshPool pool;
        const SshAttempt attempt = reach(pool, {sshd.hop()});
        VERIFY_CONNECTED(attempt);
        const Remote remote(*attempt.connection, "head -c 1000000 /dev/zero");
        // With no event loop running here, most of the output stays in libssh2.
        while (!sshd.log().contains("send close"))
            QThread::msleep(5);
        const Remote killer(*attempt.connection, "kill -KILL $PPID");
        while (attempt.connection->isAlive())
            QThread::msleep(5);
        QCOMPARE(verdict(remote.finish()), "ok");
        QCOMPARE(remote.output.size(), 1'000'000);
    }
};

STACKWRIGHT_SUITE(SshFlowTest)
#include "SshFlowTest.moc"
