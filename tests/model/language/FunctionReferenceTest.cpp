#include "model/expressions/Functions.h"
#include "tests/support/Suite.h"

#include <algorithm>

using namespace sw;

/// Run with STACKWRIGHT_WRITE_DOCS=1 to bring the page up to date.
class FunctionReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void pageMatchesTheTables()
    {
        QString page =
            "<!-- Written by FunctionReferenceTest from model/expressions. -->\n# Functions\n\n"
            "These can be called in any [expression](expressions.md). An argument in `[]` is optional, and one\n"
            "with `...` may be repeated.\n";
        for (FunctionTopic topic : functionTopics()) {
            std::ranges::sort(topic.functions, {}, &Function::name);
            page += "\n## " + topic.title + "\n\n| Function | Gives |\n| --- | --- |\n";
            for (const Function &function : std::as_const(topic.functions))
                page += QString("| `%1` | %2 |\n").arg(function.signature(), function.help());
        }
        const QString path = TESTS_DIRECTORY "/../docs/functions.md";
        if (qEnvironmentVariableIsSet("STACKWRIGHT_WRITE_DOCS"))
            test::writeFile(path, page.toUtf8());
        QCOMPARE(QString(test::readFile(path)).split('\n'), page.split('\n'));
    }
};

STACKWRIGHT_SUITE(FunctionReferenceTest)
#include "FunctionReferenceTest.moc"
