#include "gui/editor/YamlPane.h"
#include "gui/editor/CodeView.h"
#include "gui/widgets/RowView.h"
#include "tests/gui/StudioDriver.h"
#include "tests/support/Suite.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QToolTip>

using namespace sw;

namespace {

const QString editedStack = "stackwright: 1\nname: shop # a\u00a0b\u2028# c\nresources:\n"
                            "  net: {kind: network}\n"
                            "  sub:\n    kind: subnet\n    network: net\n    cidr: 10.0.0.0/24\n";

/// The window, with the keyboard in the YAML pane.
struct YamlStudio : test::StudioDriver {
    explicit YamlStudio(const QString &content = editedStack)
    {
        start({.file = write("shop.yaml", content.toUtf8()), .cloud = "sandbox"});
        if (!find<CodeView>())
            trigger("showYaml");
        view = find<CodeView>();
        view->setFocus();
        QVERIFY(waitFor([this] { return document().isSettled() && view->viewport()->width() > 100; }));
    }

    Document &document() const { return *session().document(); }
    QString text() const { return document().text(); }
    bool viewIsInStep() const
    {
        QTextCursor all(view->document());
        all.select(QTextCursor::Document);
        return exactText(all) == text();
    }
    void putCursorAfter(const QString &part) const
    {
        const qsizetype offset = text().indexOf(part) + part.size();
        view->selectRange(offset, offset);
    }
    static void typeIn(const QString &keys) { QTest::keyClicks(QApplication::focusWidget(), keys); }

    CodeView *view = nullptr;
};

} // namespace

class YamlPaneTest : public QObject {
    Q_OBJECT

private slots:
    void typingAndEditsShareOneUndoStack()
    {
        const YamlStudio studio;
        studio.putCursorAfter("shop");
        studio.typeIn("ping");
        studio.document().edit(
            "Set", [](Draft &draft) { return draft.yaml.set({"resources", "net", "mtu"}, 1400); });
        QTRY_VERIFY(studio.document().isSettled());
        const QString changed =
            QString(editedStack).replace("shop", "shopping").replace("network}", "network, mtu: 1400}");
        QCOMPARE(studio.text(), changed);
        QVERIFY(studio.viewIsInStep());
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.text(), editedStack);
        QCOMPARE(studio.view->textCursor().position(), editedStack.indexOf(" # a"));
        studio.press(Qt::Key_Y, Qt::ControlModifier);
        studio.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(studio.text(), changed);
        QVERIFY(studio.viewIsInStep());
    }

    void clipboardKeepsEveryCharacter()
    {
        const YamlStudio studio;
        studio.press(Qt::Key_A, Qt::ControlModifier);
        studio.press(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(studio.text(), "");
        QCOMPARE(QApplication::clipboard()->text(), editedStack);
        QApplication::clipboard()->setText(QString(editedStack).replace("\n", "\r\n"));
        studio.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(studio.text(), editedStack);
    }

    void aHiddenPaneCatchesUp()
    {
        const YamlStudio studio;
        studio.press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(!studio.view->isVisible());
        studio.document().type({0, {}, "# new\n"});
        QVERIFY(!studio.viewIsInStep());
        studio.press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(studio.viewIsInStep());
        QCOMPARE(studio.document().undoStack()->count(), 1);
    }

    void indentsAndComments()
    {
        const YamlStudio studio("a:\n    b:");
        studio.putCursorAfter("b:");
        for (const char *line : {"- c: 1", "d: 2"}) {
            studio.press(Qt::Key_Return);
            studio.typeIn(line);
        }
        QCOMPARE(studio.text(), "a:\n    b:\n        - c: 1\n          d: 2");
        studio.view->selectRange(studio.text().indexOf('-'), studio.text().size());
        studio.press(Qt::Key_Backtab, Qt::ShiftModifier);
        studio.press(Qt::Key_Slash, Qt::ControlModifier);
        QCOMPARE(studio.text(), "a:\n    b:\n    # - c: 1\n    #   d: 2");
        studio.press(Qt::Key_Slash, Qt::ControlModifier);
        studio.press(Qt::Key_Tab);
        QCOMPARE(studio.text(), "a:\n    b:\n        - c: 1\n          d: 2");
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.text(), "a:\n    b:\n    - c: 1\n      d: 2");
    }

    void completesWhileTyping()
    {
        const YamlStudio studio;
        studio.putCursorAfter("/24");
        studio.press(Qt::Key_Return);
        studio.typeIn("depe");
        QVERIFY(studio.find("completions"));
        studio.press(Qt::Key_Return);
        studio.typeIn("[");
        studio.press(Qt::Key_Space, Qt::ControlModifier);
        studio.press(Qt::Key_Tab);
        studio.typeIn("] # ne");
        QVERIFY(!studio.find("completions"));
        QCOMPARE(studio.text(), editedStack + "    depends_on: [net] # ne\n");
    }

    void findsAndReplaces()
    {
        const YamlStudio studio;
        studio.press(Qt::Key_H, Qt::ControlModifier);
        QTRY_VERIFY(studio.find("replaceAll") && studio.find("replaceAll")->height() > 0);
        studio.typeIn("NET:");
        QCOMPARE(studio.view->textCursor().selectedText(), "net:");
        studio.press(Qt::Key_Backspace);
        studio.press(Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(studio.find<QLabel>("matchCount")->text(), "5 of 5");
        studio.press(Qt::Key_Tab);
        studio.typeIn("lan");
        studio.press(Qt::Key_Return);
        const QString once = QString(editedStack).replace("network: net", "network: lan");
        QCOMPARE(studio.text(), once);
        studio.click("replaceAll");
        QCOMPARE(studio.text(), QString(editedStack).replace("net", "lan"));
        QCOMPARE(studio.find<QLabel>("matchCount")->text(), "No matches");
        studio.press(Qt::Key_Escape);
        QVERIFY(studio.view->hasFocus() && !studio.find("findField"));
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.text(), once);
    }

    void coloursByMeaningInEachTheme()
    {
        const YamlStudio studio("a: 'x' # c\nb: |\n  k: ${v} # t\n");
        const auto inkAt = [&](const QString &part) {
            studio.view->grab();
            const int offset = int(studio.text().indexOf(part));
            const QTextBlock block = studio.view->document()->findBlock(offset);
            QColor ink;
            for (const QTextLayout::FormatRange &range : block.layout()->formats()) {
                if (const int at = offset - block.position() - range.start; at >= 0 && at < range.length)
                    ink = range.format.foreground().color();
            }
            return ink;
        };
        for (const Colors *theme : {&Colors::dark(), &Colors::light()}) {
            QApplication::setPalette(theme->palette());
            QCOMPARE(QList({inkAt("a"), inkAt("x"), inkAt("c"), inkAt("k"), inkAt("v"), inkAt("t")}),
                     QList({theme->accent, theme->green, theme->muted, theme->green, theme->violet,
                            theme->green}));
        }
        QCOMPARE(studio.document().undoStack()->count(), 0);
    }

    void problemsAreMarkedAndLeadToTheirLine()
    {
        const YamlStudio studio(QString(editedStack).replace("cidr:", "<b>: 1\n    cidr:"));
        QTRY_COMPARE(studio.view->marks().size(), 1);
        const QTextCursor range = studio.view->marks().first().range;
        QCOMPARE(range.selectedText(), "<b>");
        studio.view->showProblemsAt(studio.view->cursorRect(range).center().y(), {});
        QVERIFY2(QToolTip::text().contains("&lt;b&gt;"), qPrintable(QToolTip::text()));

        studio.trigger("showYaml");
        studio.trigger("show:problemsPane");
        auto *list = studio.find("problemsPane")->findChild<RowView *>();
        list->setCurrentIndex(list->model()->index(0, 0));
        studio.press(Qt::Key_Return);
        QVERIFY(studio.view->isVisible() && studio.view->hasFocus());
        QCOMPARE(studio.view->textCursor().position(), range.selectionStart());
        QVERIFY(studio.view->isTinted(range.blockNumber()));
    }

    void sharesTheSelection()
    {
        QString text = "variables:\n  env: {}\nresources:\n";
        for (int number = 0; number < 200; ++number)
            text += QString("  n%1:\n    kind: network\n").arg(number);
        QWidget window;
        StackSession session;
        Selection selection;
        Commands commands(&window);
        auto *layout = new QVBoxLayout(&window);
        const auto pane = std::make_unique<YamlPane>(Studio{&session, &selection, commands});
        auto *other = new QLineEdit;
        layout->addWidget(pane.get());
        layout->addWidget(other);
        session.document()->reset(text);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QTRY_VERIFY(session.document()->isSettled());

        auto *view = pane->findChild<CodeView *>();
        view->setFocus();
        QTest::keyClick(view, Qt::Key_Down);
        QCOMPARE(selection.entry(), QStringList({"variables", "env"}));
        QTest::keyClick(view, Qt::Key_Down);
        QTest::keyClick(view, Qt::Key_Down);
        QCOMPARE(selection.key(), "n0");

        other->setFocus();
        selection.selectKeys({"n1", "n150"});
        QVERIFY(view->isTinted(5) && view->isTinted(304) && !view->isTinted(305) && !view->isTinted(3));
        QVERIFY(view->visibleLines().first().number <= 303 && view->visibleLines().last().number >= 304);
        QVERIFY(other->hasFocus());
        QCOMPARE(selection.keys().size(), 2);
    }
};

STACKWRIGHT_SUITE(YamlPaneTest)
#include "YamlPaneTest.moc"
