#include "cli/render/Json.h"
#include "cli/render/PlanMarkdown.h"
#include "cli/render/PlanText.h"
#include "tests/cli/Project.h"
#include "tests/support/Suite.h"

#include <QRegularExpression>

using namespace sw;
using namespace sw::cli;
using namespace sw::test;

/// A plan's quotas in each form, and its Markdown.
class PlanFormsTest : public QObject {
    Q_OBJECT

private slots:
    void quotasShowInEachForm();
    void markdownComesFromTheProgram();
    void usersTextStaysInCode();
    void hugePlanFitsAComment();
};

namespace {

/// What a renderer would take as markup: all but fenced blocks and code spans.
QString outsideCode(QString markdown)
{
    static const QRegularExpression block("^(`{3,})\\w+\n.*?^ {0,3}\\1`*$",
                                          QRegularExpression::MultilineOption
                                              | QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression span("`[^`|\n]+`");
    return markdown.remove(block).remove(span);
}

} // namespace

void PlanFormsTest::quotasShowInEachForm()
{
    const PlanReview plan{.changes = {{"web", "server", Action::Create}},
                          .quotas = {{"instances", "Servers", 2, 1, 3},
                                     {"cores", "Cores", 20, 5, 10},
                                     {"port", "Ports", 0, 0, 1}}};
    const QString text = rendered(planText(plan), false);
    VERIFY_CONTAINS(text, "  Servers  [#####+++++++++++++++]  1 -> 4 of 2    2 too many\n");
    VERIFY_CONTAINS(text, "  Cores    [#####++++++++++.....]  5 -> 15 of 20  5 left\n");
    QCOMPARE(planJson(plan, {})["quotas"].toArray().first().toObject(), QJsonObject({{"name", "instances"},
                                                                                     {"limit", 2},
                                                                                     {"used", 1},
                                                                                     {"needed", 3},
                                                                                     {"headroom", -2},
                                                                                     {"fits", false}}));
    const QString markdown = planMarkdown(plan, {});
    VERIFY_CONTAINS(markdown, "| Servers | 1 | +3 | 2 | **-2** |");
    VERIFY_CONTAINS(markdown, "> **It does not fit");
}

void PlanFormsTest::markdownComesFromTheProgram()
{
    Project project("stackwright: 1\nname: shop\nvariables: {token: {sensitive: true, default: hunter2}}\n"
                    "resources:\n  net: {kind: network, description: \"${var.token}\"}\n");
    project.environment.insert("STACKWRIGHT_PASSPHRASE", "open sesame");
    const Outcome outcome = project.run("plan --markdown --detailed-exitcode --out saved");
    VERIFY_STATUS(outcome, 2);
    QVERIFY(outcome.out.startsWith("### Plan for `shop`\n\n**Simulated**"));
    QVERIFY(outcome.out.endsWith("</details>\n"));
    VERIFY_CONTAINS(outcome.out, "| create | `net` | network |");
    VERIFY_CONTAINS(outcome.out, "```diff\n+ net (network): create");
    VERIFY_CONTAINS(outcome.out, "description: (sensitive)");
    QVERIFY(!outcome.out.contains("hunter2"));

    VERIFY_STATUS(project.run("apply --plan saved"), 0);
    VERIFY_CONTAINS(project.run("plan --markdown").out, "**No changes.**");
    QCOMPARE(project.run("plan --markdown --json").codes(), QStringList{"invalid-option"});
    project.write("stackwright: 1\nname: shop\nresources: {net: {kind: netwrk}}\n");
    const Outcome failed = project.run("plan --markdown");
    VERIFY_STATUS(failed, 1);
    QVERIFY(failed.out.startsWith("### The plan failed\n\n```text\nstack.yaml:3:"));
}

void PlanFormsTest::usersTextStaysInCode()
{
    const QString odd = "ZZ` | ZZ\n```\n````\n</details>ZZ <img src=ZZ> @ZZ [ZZ](ZZ) \x1b[31m";
    const Change change{odd,
                        "server",
                        Action::Replace,
                        Effect::DataLoss,
                        odd,
                        {{odd, odd, odd + '!'}, {"steps[0].local", {}, odd}}};
    const PlanReview plan{.target = {odd, odd, odd, odd, odd}, .changes = {change}, .forgotten = {odd}};
    const QString markdown = planMarkdown(plan, {Diagnostic::warning("code", odd, odd, {odd, 1, 1})});
    QVERIFY2(!outsideCode(markdown).contains("ZZ") && !markdown.contains('\x1b'), qPrintable(markdown));
    VERIFY_CONTAINS(outsideCode(markdown), "Commands run on the computer");
    QCOMPARE(outsideCode(markdown).count("</details>"), 1);
}

void PlanFormsTest::hugePlanFitsAComment()
{
    const QString wide(500, u'界');
    PlanReview plan{.target = {wide, wide, wide, wide, wide}};
    Diagnostics warnings;
    for (int index = 0; index < 300; ++index) {
        plan.changes +=
            {wide,           "server", Action::Update,
             Effect::Outage, wide,     {{"user_data", "a\nb", (wide + '\n').repeated(index == 0 ? 99 : 1)}}};
        warnings += Diagnostic::warning("code", wide, wide);
    }
    plan.changes += {"data", "volume", Action::Delete, Effect::DataLoss};
    const QString markdown = planMarkdown(plan, warnings);
    QCOMPARE_LT(markdown.toUtf8().size(), 65536);
    VERIFY_CONTAINS(markdown, "| delete | `data` | volume | **data loss** |");
    VERIFY_CONTAINS(markdown, "\n- data (volume): delete");
    QCOMPARE(markdown.count("more, which `stackwright plan` shows"), 3);
}

STACKWRIGHT_SUITE(PlanFormsTest)
#include "PlanFormsTest.moc"
