#include "gui/document/Document.h"
#include "tests/support/Suite.h"

using namespace sw;

namespace {

Document::Edit settingKey(const QString &key, const Value &value)
{
    return [=](Draft &draft) { return draft.yaml.set({key}, value); };
}

void typeAtEnd(Document &document, const QString &text)
{
    for (const QChar character : text)
        document.type({document.text().size(), {}, character});
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void typingMergesUpToALineEnd()
    {
        Document document;
        typeAtEnd(document, "a: 1x");
        document.type({4, "x", {}});
        typeAtEnd(document, "\nb: 2");
        QCOMPARE(document.undoStack()->count(), 2);
        document.undoStack()->undo();
        QCOMPARE(document.text(), "a: 1");
        document.undoStack()->undo();
        QCOMPARE(document.text(), "");
    }

    void erasingMergesButTypingElsewhereDoesNot()
    {
        Document document;
        document.reset("a: 123");
        document.type({5, "3", {}});
        document.type({4, "2", {}});
        document.type({0, {}, "b"});
        QCOMPARE(document.undoStack()->count(), 2);
        document.undoStack()->setIndex(0);
        QCOMPARE(document.text(), "a: 123");
    }

    void typingAfterASaveIsAStepOfItsOwn()
    {
        Document document;
        typeAtEnd(document, "a");
        document.undoStack()->setClean();
        typeAtEnd(document, "b");
        QVERIFY(!document.undoStack()->isClean());
        document.undoStack()->undo();
        QCOMPARE(document.text(), "a");
    }

    void undoRestoresTextAndPositions()
    {
        const QString original = "# 😀\na:   'x\u00a0'  # c\n\n";
        Document document;
        document.reset(original, {{"a", {1, 2}}});
        document.edit("Change", [](Draft &draft) {
            draft.positions.clear();
            return draft.yaml.remove({"a"});
        });
        QTRY_VERIFY(document.isSettled());
        const QString changed = document.text();
        QVERIFY(changed != original && document.positions().isEmpty());
        document.undoStack()->undo();
        QCOMPARE(document.text(), original);
        QCOMPARE(document.positions().value("a"), QPointF(1, 2));
        document.undoStack()->redo();
        QCOMPARE(document.text(), changed);
    }

    void queuedEditsBuildOnEachOtherAndOnTyping()
    {
        Document document;
        document.reset("a: 1\n");
        document.edit("First", settingKey("b", 2));
        document.edit("Second", settingKey("c", 3));
        document.type({0, {}, "# c\n"});
        QTRY_VERIFY(document.isSettled());
        QCOMPARE(document.text(), "# c\na: 1\nb: 2\nc: 3\n");
        QCOMPARE(document.undoStack()->count(), 3);
        QVERIFY(document.isSketchCurrent() && document.sketch()->root->find("c"));
    }

    void anEditOfTheFormerFileIsDropped()
    {
        Document document;
        document.edit("Old", settingKey("b", 2));
        document.reset("a: 1\n");
        document.edit("New", settingKey("c", 3));
        QTRY_VERIFY(document.isSettled());
        QCOMPARE(document.text(), "a: 1\nc: 3\n");
    }

    void brokenTextKeepsItsSketchAndRefusesEdits()
    {
        Document document;
        document.reset("resources: {net: {kind: network}}\n");
        QTRY_VERIFY(document.isSettled());
        typeAtEnd(document, "a: [");
        const QString broken = document.text();
        QStringList refusals;
        connect(&document, &Document::refused, this,
                [&](const Diagnostics &why) { refusals += why[0].code; });
        document.edit("Change", settingKey("b", 2));
        QTRY_VERIFY(document.isSettled());
        QCOMPARE(refusals, QStringList{"text-broken"});
        QCOMPARE(document.text(), broken);
        QVERIFY(document.isBroken() && !document.isSketchCurrent() && document.sketch()->find("net"));
        document.undoStack()->undo();
        QTRY_VERIFY(!document.isBroken());
    }
};

STACKWRIGHT_SUITE(DocumentTest)
#include "DocumentTest.moc"
