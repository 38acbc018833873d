#include "tests/gui/StudioDriver.h"

#include "gui/widgets/Banner.h"
#include "gui/widgets/Question.h"
#include "services/openstack/CloudConfig.h"
#include "tests/support/Suite.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QStandardPaths>
#include <QTreeView>

namespace sw::test {
namespace {

QString rowsBelow(const QAbstractItemModel &model, const QModelIndex &parent)
{
    QString text;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const QModelIndex index = model.index(row, 0, parent);
        text += index.data(Qt::AccessibleTextRole).toString() + '\n' + rowsBelow(model, index);
    }
    return text;
}

} // namespace

StudioDriver::StudioDriver()
{
    QCoreApplication::setOrganizationName("stackwright-tests");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path("settings"));
    qputenv("XDG_DATA_HOME", QFile::encodeName(path("data")));
#ifndef Q_OS_LINUX
    // No variable moves the data folder there, so each driver gets one apart from the user's.
    QStandardPaths::setTestModeEnabled(true);
    QCoreApplication::setApplicationName(QFileInfo(path("data")).dir().dirName());
#endif
}

StudioDriver::~StudioDriver() = default;

QString StudioDriver::cloud()
{
    return qEnvironmentVariable("STACKWRIGHT_TEST_CLOUD") == u"lab" ? QStringLiteral("lab")
                                                                    : sandboxCloudName;
}

QString StudioDriver::write(const QString &name, const QByteArray &content) const
{
    return writeFile(path(name), content);
}

void StudioDriver::start(StackOptions options)
{
    // The developer's own clouds and keychain stay out of reach.
    options.processEnvironment.clear();
    options.processEnvironment.insert("HOME", path("home"));
    options.processEnvironment.insert("STACKWRIGHT_PASSPHRASE", "for tests");
    options.processEnvironment.insert(
        "OS_CLIENT_CONFIG_FILE", cloud() == sandboxCloudName ? write("clouds.yaml", "clouds: {}")
                                                             : qEnvironmentVariable("OS_CLIENT_CONFIG_FILE"));
    m_window.reset();
    m_window = std::make_unique<MainWindow>(&m_theme, options);
    m_window->show();
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    QVERIFY(options.file.isEmpty() || reaches(StackSession::Phase::Idle));
}

void StudioDriver::click(const QString &button) const
{
    auto *found = find<QAbstractButton>(button);
    QVERIFY2(found && found->isEnabled(), qPrintable(button));
    QTest::mouseClick(found, Qt::LeftButton);
}

void StudioDriver::trigger(const QString &command) const
{
    auto *action = m_window->findChild<QAction *>(command);
    QVERIFY2(action && action->isEnabled(), qPrintable(command));
    action->trigger();
}

void StudioDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    QWidget *front = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : m_window.get();
    front->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(front));
    QTest::keyClick(front->focusWidget() ? front->focusWidget() : front, key, modifiers);
}

void StudioDriver::choose(const QString &box, const QString &item) const
{
    auto *found = find<QComboBox>(box);
    QVERIFY(found);
    QTest::keyClicks(found, item);
    QCOMPARE(found->currentText(), item);
}

void StudioDriver::give(const QString &variable, const QString &text) const
{
    trigger("show:variablesPane");
    auto *field = find<QLineEdit>("variable:" + variable);
    QVERIFY(field);
    QTest::mouseClick(field, Qt::LeftButton);
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
}

void StudioDriver::drop(const QString &file) const
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file)});
    QDragEnterEvent enter({1, 1}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(m_window.get(), &enter);
    QDropEvent release({1, 1}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(m_window.get(), &release);
}

void StudioDriver::saveAs(const QString &file) const
{
    press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    auto *name = find<QLineEdit>("fileNameEdit");
    QVERIFY(name);
    name->setText(file);
    QTest::keyClick(name, Qt::Key_Return);
    QVERIFY(waitFor([&] { return session().file()->path() == file; }));
}

bool StudioDriver::waitFor(const std::function<bool()> &condition) const
{
    constexpr int patience = 200'000;
    return QTest::qWaitFor(condition, patience);
}

bool StudioDriver::reaches(StackSession::Phase phase) const
{
    return waitFor([&] { return session().phase() == phase; });
}

bool StudioDriver::plan(const QString &button) const
{
    bool began = false;
    const QObject context;
    QObject::connect(&session(), &StackSession::phaseChanged, &context,
                     [&] { began = began || session().isBusy(); });
    QObject::connect(&session(), &StackSession::needs, &context, [&] { began = true; });
    click(button);
    return !QTest::currentTestFailed() && waitFor([&] { return began && !session().isBusy(); })
           && session().review();
}

bool StudioDriver::apply() const
{
    click("apply");
    if (auto *phrase = find<QLineEdit>("phrase"))
        QTest::keyClicks(phrase, session().review()->target.stack);
    if (find<Question>())
        click("accept");
    return session().isBusy() && reaches(StackSession::Phase::Idle)
           && session().notice().tone == Tone::Success;
}

QString StudioDriver::banner() const
{
    const auto *shown = find<Banner>();
    return shown ? shown->accessibleName() : QString();
}

QString StudioDriver::rows(const QString &pane) const
{
    return rowsBelow(*m_window->findChild<QWidget *>(pane)->findChild<QTreeView *>()->model(), {});
}

QByteArray StudioDriver::report() const
{
    return ('\n' + banner() + '\n' + toString(session().problems())).toUtf8();
}

} // namespace sw::test
