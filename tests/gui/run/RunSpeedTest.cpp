#include "gui/graph/CanvasView.h"
#include "gui/graph/GraphScene.h"
#include "tests/gui/StudioDriver.h"
#include "tests/support/Suite.h"

#include <QApplication>

#include <ctime>

using namespace sw;
using namespace sw::test;

namespace {

/// The GUI thread's own processor time where the system tells it, so that a busy machine does not count.
double busyMilliseconds()
{
#ifdef CLOCK_THREAD_CPUTIME_ID
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
#else
    return double(QDateTime::currentMSecsSinceEpoch());
#endif
}

struct Frames {
    void measure(const std::function<void()> &work)
    {
        const double begun = busyMilliseconds();
        work();
        QApplication::processEvents();
        const double took = busyMilliseconds() - begun;
        total += took;
        longest = std::max(longest, took);
        ++count;
    }

    void report(const QString &what) const
    {
        qInfo("%s: %.1f ms a frame, the longest %.1f ms", qPrintable(what), total / count, longest);
    }

    double total = 0;
    double longest = 0;
    int count = 0;
};

} // namespace

/// Draws and applies 1,000 separate resources, and prints what frames cost. It asserts no time.
class RunSpeedTest : public QObject {
    Q_OBJECT

private slots:
    void aThousandNodes_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::newRow("unlinked") << QByteArray();
        QTest::newRow("ten fans") << QByteArray(", depends_on: [n@]");
    }

    void aThousandNodes()
    {
        QFETCH(QByteArray, fields);
        QByteArray text = "stackwright: 1\nname: many\nresources:\n";
        for (int index = 0; index < 1000; ++index)
            text += "  n" + QByteArray::number(index) + ": {kind: network"
                    + (index < 10 ? QByteArray()
                                  : QByteArray(fields).replace('@', QByteArray::number(index % 10)))
                    + "}\n";
        StudioDriver studio;
        studio.start({.file = studio.write("many.yaml", text), .cloud = "sandbox"});
        studio.window().resize(1920, 1080);
        studio.trigger("showGraph");
        auto *view = studio.find<CanvasView>("dependencyGraph");
        const auto *scene = static_cast<GraphScene *>(view->scene());
        QVERIFY(studio.waitFor([&] { return !scene->rectOf("n999").isEmpty(); }));
        VERIFY_STUDIO(studio, studio.plan());

        for (const qreal zoom : {0.1, 0.3, 0.46, 0.81, 1.0}) {
            Frames frames;
            view->setZoom(zoom);
            view->centerOn(scene->rectOf("n505").center());
            // A change of zoom repaints all of the view, so it bounds what a pan costs.
            for (int frame = 1; frame <= 10; ++frame)
                frames.measure([&] { view->setZoom(zoom + frame * 0.001); });
            frames.report(QStringLiteral("zoom %1").arg(zoom));
        }

        view->setZoom(0.3);
        Frames frames;
        frames.measure([&] { studio.session().apply(); });
        studio.trigger("show:timelinePane");
        while (studio.session().isBusy())
            frames.measure([&] { view->viewport()->update(); });
        frames.report("live run");
        VERIFY_STUDIO(studio, studio.banner().contains("1000 created"));
        QCOMPARE(studio.rows("timelinePane").count("Created"), 1000);
    }
};

STACKWRIGHT_SUITE(RunSpeedTest)
#include "RunSpeedTest.moc"
