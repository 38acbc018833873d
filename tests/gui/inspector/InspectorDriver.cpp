#include "tests/gui/inspector/InspectorDriver.h"

#include "gui/inspector/FieldForm.h"
#include "gui/inspector/InspectorPane.h"
#include "gui/inspector/editors/Toggles.h"
#include "gui/outline/OutlineModel.h"
#include "tests/support/Suite.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTreeView>

namespace sw::test {
namespace {

QWidget *shownInInspector(const StudioDriver &studio, const QString &name)
{
    for (QWidget *widget : studio.window().findChild<InspectorPane *>()->findChildren<QWidget *>(name)) {
        if (widget->isVisible())
            return widget;
    }
    return nullptr;
}

void clickRow(QTreeView *view, const QModelIndex &index, Qt::KeyboardModifiers modifiers = {})
{
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers, view->visualRect(index).center());
}

void typeOver(const StudioDriver &studio, const QString &name, const QString &text)
{
    clickInInspector(studio, name);
    QWidget *editor = QApplication::focusWidget();
    QVERIFY2(editor && editor->objectName() == name, qPrintable(name));
    QTest::keyClick(editor, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(editor, Qt::Key_Backspace);
    typeKeys(text);
    QTest::keyClick(editor, Qt::Key_Return,
                    qobject_cast<QLineEdit *>(editor) ? Qt::NoModifier : Qt::ControlModifier);
    settleEdits(studio);
}

} // namespace

void openStack(StudioDriver &studio, const QByteArray &text)
{
    // Under an earlier name, the studio would recover that file's unsaved edits.
    static int opened = 0;
    studio.start(
        {.file = studio.write(QStringLiteral("stack%1.yaml").arg(++opened), text), .cloud = "sandbox"});
    settleEdits(studio);
}

void settleEdits(const StudioDriver &studio)
{
    QVERIFY(studio.waitFor([&] { return studio.session().document()->isSettled(); }));
    // A pane is painted, then refreshed, then laid out.
    for (int pass = 0; pass < 4; ++pass)
        QCoreApplication::processEvents();
}

void selectInOutline(const StudioDriver &studio, const QString &key, const QString &section,
                     Qt::KeyboardModifiers modifiers)
{
    studio.trigger("show:outlinePane");
    settleEdits(studio);
    auto *view = studio.find<QTreeView>("outline");
    QVERIFY(view);
    const QModelIndexList found =
        view->model()->match(view->model()->index(0, 0), OutlineModel::PathRole, QStringList{section, key}, 1,
                             Qt::MatchExactly | Qt::MatchRecursive);
    QVERIFY2(!found.isEmpty(), qPrintable(key));
    clickRow(view, found.first(), modifiers);
    settleEdits(studio);
}

QWidget *inspectorWidget(const StudioDriver &studio, const QString &name)
{
    auto *pane = studio.window().findChild<InspectorPane *>();
    if (pane->visibleRegion().isEmpty())
        studio.trigger("show:inspectorPane");
    settleEdits(studio);
    auto *form = pane->findChild<FieldForm *>();
    for (Disclosure *section : form->findChildren<Disclosure *>()) {
        if (!shownInInspector(studio, name) && section->isVisible() && !section->isChecked()) {
            QTest::mouseClick(section, Qt::LeftButton);
            settleEdits(studio);
        }
    }
    QWidget *widget = shownInInspector(studio, name);
    if (widget)
        form->ensureWidgetVisible(widget);
    return widget;
}

void clickInInspector(const StudioDriver &studio, const QString &name)
{
    QWidget *widget = inspectorWidget(studio, name);
    QVERIFY2(widget && widget->isEnabled(), qPrintable(name));
    const auto *area = qobject_cast<QAbstractScrollArea *>(widget);
    QTest::mouseClick(area ? area->viewport() : widget, Qt::LeftButton);
    settleEdits(studio);
}

void typeKeys(const QString &text)
{
    for (const QChar character : text) {
        QVERIFY(QApplication::focusWidget());
        if (character == '\n')
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        else
            QTest::keyClick(QApplication::focusWidget(), character.toLatin1());
    }
}

void setField(const StudioDriver &studio, const QString &field, const QString &text)
{
    typeOver(studio, "field:" + field, text);
}

void setField(const StudioDriver &studio, const QString &map, const QString &key, const QString &text)
{
    QVERIFY2(inspectorWidget(studio, "row:" + map), qPrintable(map));
    if (shownInInspector(studio, "field:" + map + '.' + key))
        return setField(studio, map + '.' + key, text);
    typeOver(studio, "key:" + map + ".+", key);
    typeKeys(text + '\n');
    settleEdits(studio);
}

void chooseInField(const StudioDriver &studio, const QString &field, const QString &choice)
{
    clickInInspector(studio, "field:" + field);
    if (!studio.find("choices"))
        studio.press(Qt::Key_Down);
    const QWidget *list = studio.find("choices");
    QVERIFY2(list, qPrintable(field));
    auto *view = list->findChild<QTreeView *>();
    const auto row = [&] {
        return view->model()
            ->match(view->model()->index(0, 0), Qt::DisplayRole, choice, 1, Qt::MatchExactly)
            .value(0);
    };
    QTRY_VERIFY2_WITH_TIMEOUT(row().isValid(), qPrintable(choice), 60'000);
    settleEdits(studio);
    clickRow(view, row());
    settleEdits(studio);
}

void addToField(const StudioDriver &studio, const QString &list, const QString &text)
{
    setField(studio, list + ".+", text);
}

void removeField(const StudioDriver &studio, const QString &field)
{
    clickInInspector(studio, "remove:" + field);
}

void addRule(const StudioDriver &studio, const QString &preset)
{
    clickInInspector(studio, "addRule");
    auto *menu = studio.find<QMenu>("rulePresets");
    QVERIFY(menu);
    auto *action = menu->findChild<QAction *>("preset:" + preset);
    QVERIFY2(action, qPrintable(preset));
    // Newer Qt closes a menu that is clicked before the pointer has moved.
    menu->setActiveAction(action);
    QTest::keyClick(menu, Qt::Key_Return);
    studio.window().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&studio.window()));
    settleEdits(studio);
}

QString shownInField(const StudioDriver &studio, const QString &field)
{
    const QWidget *editor = inspectorWidget(studio, "field:" + field);
    if (!editor)
        return QStringLiteral("(no such field)");
    return editor->property(qobject_cast<const QLineEdit *>(editor) ? "text" : "plainText").toString();
}

QString inspectorSays(const StudioDriver &studio, const QString &label)
{
    const auto *shown = qobject_cast<QLabel *>(shownInInspector(studio, label));
    return shown ? shown->text() : QString();
}

} // namespace sw::test
