#include "tests/gui/canvas/CanvasDriver.h"
#include "tests/support/Suite.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QPlainTextEdit>
#include <QWheelEvent>

#include <cstdio>

using namespace sw;
using namespace sw::test;

namespace {

void printFigure(const QString &what, double figure, const char *unit)
{
    std::printf("| %s | %.0f %s |\n", qUtf8Printable(what), figure, unit);
    std::fflush(stdout);
}

double medianOf(QList<double> samples)
{
    std::ranges::sort(samples);
    return samples[samples.size() / 2];
}

/// 20 networks, each with a subnet, 32 servers and 16 volumes, all written out.
QByteArray thousandResources()
{
    QString text = "stackwright: 1\nname: large\nresources:\n";
    for (int net = 0; net < 20; ++net) {
        text +=
            QString("  net%1: {kind: network}\n  v4_%1: {kind: subnet, network: net%1, cidr: 10.%1.0.0/24}\n")
                .arg(net);
        for (int server = 0; server < 32; ++server) {
            text +=
                QString(
                    "  web%1_%2:\n    kind: server\n    image: stub\n    flavor: m1.tiny\n    networks: [net%1]\n")
                    .arg(net)
                    .arg(server);
            if (server % 2 == 0)
                text += QString("    volumes: [data%1_%2]\n  data%1_%2: {kind: volume, size: 1}\n")
                            .arg(net)
                            .arg(server);
        }
    }
    return text.toUtf8();
}

/// The longest time for which the event loop did not get round to a 1 ms timer.
class StallMeter final : public QObject {
public:
    StallMeter()
    {
        startTimer(1, Qt::PreciseTimer);
        m_since.start();
    }

    double take()
    {
        m_since.start();
        return double(std::exchange(m_longest, 0));
    }

protected:
    void timerEvent(QTimerEvent *) override { m_longest = std::max(m_longest, m_since.restart()); }

private:
    QElapsedTimer m_since;
    qint64 m_longest = 0;
};

/// Unlike QTest::qWaitFor, it never sleeps past an event.
void spinUntil(const std::function<bool()> &condition)
{
    while (!condition())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// Turns the wheel once a frame, back and forth, and paints the whole view each time.
double framesPerSecond(CanvasView *view, Qt::KeyboardModifiers modifiers,
                       const std::function<bool(int)> &goesOn)
{
    const QPointF centre = view->viewport()->rect().center();
    QElapsedTimer time;
    time.start();
    int frame = 0;
    for (; goesOn(frame); ++frame) {
        QWheelEvent wheel(centre, view->mapToGlobal(centre), {}, {0, (frame + 10) / 20 % 2 == 0 ? 20 : -20},
                          {}, modifiers, Qt::NoScrollPhase, false);
        QApplication::sendEvent(view->viewport(), &wheel);
        view->viewport()->update();
        QApplication::processEvents();
    }
    return 1000.0 * frame / double(time.elapsed());
}

} // namespace

/// Prints the figures of docs/performance.md. Run it with tests/benchmark-studio.
class StudioBenchmark : public QObject {
    Q_OBJECT

    void measureMovement(const QString &picture)
    {
        auto *view = m_studio->find<CanvasView>();
        double pan = 1e9;
        double zoom = 1e9;
        for (const qreal scale : {0.0, 0.3, 0.55, 1.0}) {
            view->fit();
            if (scale > 0)
                view->setZoom(scale);
            const auto frames = [](int frame) { return frame < 80; };
            pan = std::min(pan, framesPerSecond(view, {}, frames));
            zoom = std::min(zoom, framesPerSecond(view, Qt::ControlModifier, frames));
        }
        view->fit();
        printFigure("Pan the " + picture + ", at its slowest scale", pan, "frames/s");
        printFigure("Zoom the " + picture + ", at its slowest scale", zoom, "frames/s");
        printFigure("Longest stall meanwhile", m_stalls->take(), "ms");
    }

    /// Until the canvas, the text and the inspector have it, and until the whole file is evaluated again.
    void measureEdits(const QString &what, const std::function<void(int)> &edit)
    {
        QList<double> sketched;
        QList<double> evaluated;
        for (int round = 0; round < 15; ++round) {
            bool inspected = false;
            const QObject context;
            connect(&m_studio->session(), &StackSession::inspected, &context, [&] { inspected = true; });
            QElapsedTimer time;
            time.start();
            edit(round);
            spinUntil([&] { return m_studio->session().document()->isSettled(); });
            QApplication::processEvents();
            sketched += double(time.elapsed());
            spinUntil([&] { return inspected; });
            QApplication::processEvents();
            evaluated += double(time.elapsed());
        }
        printFigure(what + " shows in the other panes", medianOf(sketched), "ms");
        printFigure("... and its evaluated values and problems", medianOf(evaluated), "ms");
        printFigure("Longest stall meanwhile", m_stalls->take(), "ms");
    }

    std::unique_ptr<StudioDriver> m_studio;
    std::unique_ptr<StallMeter> m_stalls;

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("STACKWRIGHT_BENCHMARK"))
            QSKIP("Run tests/benchmark-studio");
        m_studio = std::make_unique<StudioDriver>();
        m_studio->start({.cloud = "sandbox"});
        m_stalls = std::make_unique<StallMeter>();
    }

    void cleanupTestCase() { m_studio.reset(); }

    void open()
    {
        m_studio->window().resize(1920, 1080);
        const QString file = m_studio->write("large.yaml", thousandResources());
        QApplication::processEvents();
        m_stalls->take();
        QElapsedTimer time;
        time.start();
        m_studio->window().openFile(file);
        spinUntil([&] {
            return m_studio->session().phase() == StackSession::Phase::Idle
                   && m_studio->session().document()->isSettled();
        });
        QApplication::processEvents();
        printFigure("Open the file", double(time.elapsed()), "ms");
        printFigure("Longest stall meanwhile", m_stalls->take(), "ms");
        QCOMPARE(m_studio->session().document()->sketch()->resources.size(), 1000);
    }

    void topology() { measureMovement("topology"); }

    void edits()
    {
        m_studio->trigger("showYaml");
        m_studio->trigger("show:outlinePane");
        m_studio->window().selection()->select("web10_1");
        QApplication::processEvents();
        QApplication::processEvents();
        printFigure("Longest stall while the text and the outline first appear", m_stalls->take(), "ms");
        measureEdits("A changed field", [this](int round) {
            m_studio->session().document()->edit({}, [round](Draft &draft) {
                return draft.yaml.set({"resources", "web10_1", "flavor"},
                                      round % 2 == 0 ? "m1.small" : "m1.tiny");
            });
        });
        auto *text = m_studio->find<QPlainTextEdit>();
        QVERIFY(text->find("flavor: m1.small"));
        QTest::keyClick(text, Qt::Key_Right);
        measureEdits("A typed character", [text](int round) {
            QTest::keyClick(text, round % 2 == 0 ? Qt::Key_X : Qt::Key_Backspace);
        });
        QTest::keyClick(text, Qt::Key_Backspace);
        m_studio->trigger("showYaml");
    }

    void graph()
    {
        m_stalls->take();
        m_studio->trigger("showGraph");
        measureMovement("dependency graph");
    }

    void run()
    {
        m_studio->click("plan");
        spinUntil([&] { return m_studio->session().phase() == StackSession::Phase::Reviewing; });
        QApplication::processEvents();
        printFigure("Longest stall while planning", m_stalls->take(), "ms");
        m_studio->click("apply");
        const double rate = framesPerSecond(m_studio->find<CanvasView>(), {},
                                            [this](int) { return m_studio->session().isBusy(); });
        printFigure("Pan the whole graph during the run", rate, "frames/s");
        printFigure("Longest stall meanwhile", m_stalls->take(), "ms");
        QCOMPARE(m_studio->session().notice().tone, Tone::Success);
    }
};

STACKWRIGHT_SUITE(StudioBenchmark)
#include "StudioBenchmark.moc"
