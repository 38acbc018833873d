#include "tests/gui/clouds/CloudsDriver.h"

#include "gui/clouds/Verdict.h"
#include "tests/support/Suite.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>

namespace sw::test {

bool CloudsDriver::inPrivateSession()
{
    return qEnvironmentVariableIsSet("PRIVATE_SESSION");
}

CloudConfig CloudsDriver::lab()
{
    QProcessEnvironment environment;
    environment.insert("OS_CLIENT_CONFIG_FILE", qEnvironmentVariable("OS_CLIENT_CONFIG_FILE"));
    const Result<CloudConfig> found = loadCloudConfig("lab", environment);
    CloudConfig config = found ? *found : CloudConfig();
    config.name = "my-lab";
    return config;
}

bool CloudsDriver::addAndUse(const CloudConfig &cloud) const
{
    if (!inPrivateSession() || !open())
        return false;
    fillIn(cloud);
    if (const QString tested = verdictOf("testCloud"); !tested.startsWith("Connected as")) {
        qWarning() << tested;
        return false;
    }
    if (const QString trouble = verdictOf("useCloud"); !trouble.isEmpty()) {
        qWarning() << trouble;
        return false;
    }
    return !m_studio.find("cloudsDialog");
}

bool CloudsDriver::open() const
{
    m_studio.trigger("manageClouds");
    return !QTest::currentTestFailed() && m_studio.waitFor([this] { return m_studio.find("useCloud"); });
}

void CloudsDriver::fillIn(const CloudConfig &cloud) const
{
    m_studio.click("addCloud");
    type("cloudName", cloud.name);
    type("cloudUrl", cloud.authUrl.toString());
    type("cloudUser", cloud.username);
    type("cloudSecret", cloud.password);
    type("cloudProject", cloud.projectName);
    if (!cloud.region.isEmpty())
        type("cloudRegion", cloud.region);
}

void CloudsDriver::type(const QString &field, const QString &text) const
{
    QWidget *found = m_studio.find(field);
    QVERIFY2(found && found->isEnabled(), qPrintable(field));
    if (QWidget *inner = found->findChild<QLineEdit *>())
        found = inner;
    QTest::mouseClick(found, Qt::LeftButton);
    QTest::keyClick(found, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(found, Qt::Key_Backspace);
    QTest::keyClicks(found, text);
}

void CloudsDriver::pick(const QString &field, const QString &item) const
{
    auto *box = m_studio.find<QComboBox>(field);
    QVERIFY2(box && box->findText(item) >= 0, qPrintable(item));
    QTest::keyClick(box, Qt::Key_F4);
    QTest::keyClick(box->view(), Qt::Key_Home);
    for (int row = 0; row < box->findText(item); ++row)
        QTest::keyClick(box->view(), Qt::Key_Down);
    QTest::keyClick(box->view(), Qt::Key_Return);
    QCOMPARE(box->currentText(), item);
}

void CloudsDriver::select(int row) const
{
    auto *list = m_studio.find<QAbstractItemView>("cloudList");
    QVERIFY(list);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                      list->visualRect(list->model()->index(row, 0)).center());
}

QString CloudsDriver::verdictOf(const QString &button) const
{
    m_studio.click(button);
    return verdict();
}

QString CloudsDriver::verdict(const QString &name) const
{
    const auto shown = [&] { return m_studio.find<Verdict>(name); };
    const bool ended = m_studio.waitFor([&] { return !shown() || shown()->tone() != Tone::Muted; });
    return ended && shown() ? shown()->accessibleName() : QString();
}

} // namespace sw::test
