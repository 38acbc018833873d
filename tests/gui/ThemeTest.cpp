#include "gui/theme/Theme.h"
#include "gui/models/Wording.h"
#include "gui/theme/Icons.h"
#include "tests/support/Suite.h"

#include <QApplication>
#include <QDir>
#include <QListWidget>
#include <QScrollBar>

#include <cmath>

using namespace sw;

namespace {

/// As WCAG 2 defines it.
double contrastOf(const QColor &first, const QColor &second)
{
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    const auto luminance = [&linear](const QColor &color) {
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF())
               + 0.0722 * linear(color.blueF()) + 0.05;
    };
    return qMax(luminance(first) / luminance(second), luminance(second) / luminance(first));
}

QColor mostOpaque(const QIcon &icon)
{
    const QImage image = icon.pixmap(64).toImage();
    QColor found = Qt::transparent;
    for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
        const QColor color = image.pixelColor(pixel % image.width(), pixel / image.width());
        found = color.alpha() > found.alpha() ? color : found;
    }
    return found;
}

bool shows(QWidget &widget, const QColor &color)
{
    const QImage image = widget.grab().toImage();
    for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
        if (image.pixel(pixel % image.width(), pixel / image.width()) == color.rgb())
            return true;
    }
    return false;
}

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void everyToneReadsOnEverySurface_data()
    {
        QTest::addColumn<bool>("dark");
        QTest::newRow("light") << false;
        QTest::newRow("dark") << true;
    }

    void everyToneReadsOnEverySurface()
    {
        QFETCH(bool, dark);
        const Colors &theme = dark ? Colors::dark() : Colors::light();
        for (int number = 0; number <= int(Tone::Simulated); ++number) {
            const QColor ink = theme.of(Tone(number));
            for (const QColor &ground : {theme.window, theme.surface, theme.canvas, theme.selection(),
                                         theme.wash(Tone(number)), theme.onAccent})
                QVERIFY2(contrastOf(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
        }
    }

    void iconsFollowALiveSwitch()
    {
        Theme theme;
        const QIcon icon = themedIcon("plan", Tone::Accent);
        theme.setMode(Theme::Mode::Dark);
        QCOMPARE(mostOpaque(icon), Colors::dark().accent);
        theme.setMode(Theme::Mode::Light);
        QCOMPARE(mostOpaque(icon), Colors::light().accent);
        QCOMPARE(QApplication::palette().base().color(), Colors::light().surface);
        QVERIFY(qApp->styleSheet().isEmpty());
    }

    void selectedRowKeepsItsIconsTone()
    {
        Theme theme;
        theme.setMode(Theme::Mode::Dark);
        QListWidget list;
        list.setIconSize({48, 48});
        list.addItem(new QListWidgetItem(themedIcon("cloud", Tone::Simulated), "acme"));
        list.setCurrentRow(0);
        QVERIFY(shows(list, Colors::dark().of(Tone::Simulated)));
    }

    void scrollBarWithNothingToScrollHasNoSlider()
    {
        Theme theme;
        theme.setMode(Theme::Mode::Light);
        QScrollBar bar;
        bar.resize(10, 200);
        QVERIFY(shows(bar, Colors::light().border()));
        bar.setRange(0, 0);
        QVERIFY(!shows(bar, Colors::light().border()));
    }

    void everyGlyphDraws()
    {
        const QFileInfoList files = QDir(":/icons").entryInfoList();
        QVERIFY(!files.isEmpty());
        for (const QFileInfo &file : files)
            QVERIFY2(mostOpaque(themedIcon(file.baseName())).alpha() == 255, qPrintable(file.fileName()));
    }

    void kindsAndStatesDifferByGlyph()
    {
        QStringList glyphs;
        for (const char *kind :
             {"network", "subnet", "router", "router_interface", "security_group", "security_group_rule",
              "keypair", "server_group", "port", "server", "volume", "volume_attachment", "floating_ip",
              "floating_ip_association", "a kind to come"})
            glyphs += kindGlyph(kind);
        for (int state = 0; state <= int(NodeState::Cancelled); ++state)
            glyphs += badgeFor(NodeState(state), Action::Create).glyph;
        for (int action = 0; action <= int(Action::Delete); ++action)
            glyphs += badgeFor(Action(action)).glyph;
        QCOMPARE(glyphs.removeDuplicates(), 0);
        for (const QString &glyph : std::as_const(glyphs))
            QVERIFY2(QFile::exists(":/icons/" + glyph + ".svg"), qPrintable(glyph));
    }
};

STACKWRIGHT_SUITE(ThemeTest)
#include "ThemeTest.moc"
