#include "tests/services/openstack/MockCloud.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>

using namespace sw;
using namespace sw::test;

namespace {

/// A page with one item for each letter of `ids`.
MockReply pageOf(const QString &ids, const QString &next = {}, const QString &collection = "things")
{
    QJsonArray items;
    for (const QChar id : ids)
        items += QJsonObject{{"id", QString(id)}};
    QJsonObject body{{collection, items}};
    if (next.startsWith(u'/')) {
        body["next"] = next;
    } else if (!next.isEmpty()) {
        body["things_links"] =
            QJsonArray{QJsonObject{{"rel", "previous"}, {"href", "?marker=wrong"}},
                       QJsonObject{{"rel", "next"}, {"href", "http://backend.invalid/x?limit=9&" + next}}};
    }
    return {200, QJsonDocument(body).toJson()};
}

MockReply groupsPage(const QString &ids)
{
    return pageOf(ids, {}, "server_groups");
}

} // namespace

class PagingTest : public QObject {
    Q_OBJECT

private slots:
    void gathersPages_data()
    {
        QTest::addColumn<QList<MockReply>>("pages");
        QTest::addColumn<QString>("result");
        QTest::addColumn<QString>("lastQuery");
        const auto row = [](const char *name, const QList<MockReply> &pages) -> QTestData & {
            return QTest::newRow(name) << pages;
        };
        row("links", {pageOf("ab", "marker=b"), pageOf("cd", "marker=d"), pageOf("")})
            << "abcd" << "tags=t&marker=d";
        row("relative next", {pageOf("ab", "/v2/images?marker=b"), pageOf("c")})
            << "abc" << "tags=t&marker=b";
        row("encoded marker", {pageOf("a", "marker=a+b%2B%26"), pageOf("b")})
            << "ab" << "tags=t&marker=a%20b%2B%26";
        row("repeated item", {pageOf("ab", "marker=b"), pageOf("bc")}) << "abc" << "tags=t&marker=b";
        row("empty page on the way", {pageOf("", "marker=x"), pageOf("a")}) << "a" << "tags=t&marker=x";
        row("Nova lost the marker", {pageOf("ab", "marker=b"), {400}, pageOf("ac")}) << "ac" << "tags=t";
        row("Neutron lost the marker", {pageOf("ab", "marker=b"), {404}, pageOf("ac")}) << "ac" << "tags=t";
        row("Neutron lost a group",
            {{404, R"({"NeutronError": {"type": "SecurityGroupNotFound"}})"}, pageOf("a")})
            << "a" << "tags=t";
        row("bad filter", {{400}}) << "request-refused" << "tags=t";
        row("refused on the way", {pageOf("a", "marker=a"), {403}}) << "forbidden" << "tags=t&marker=a";
        row("marker ignored", QList<MockReply>(2, pageOf("a", "marker=a")))
            << "incomplete-list" << "tags=t&marker=a";
        row("link without marker", {pageOf("a", "page=2")}) << "incomplete-list" << "tags=t";
        row("no collection", {MockReply()}) << "incomplete-list" << "tags=t";
        QList<MockReply> churn;
        for (int i = 0; i < 6; ++i)
            churn += {pageOf("a", "marker=a"), {400}};
        row("marker always lost", churn) << "incomplete-list" << "tags=t&marker=a";
        row("offsets", {groupsPage("abc"), groupsPage("cde"), groupsPage("e")})
            << "abcde" << "tags=t&limit=1000&offset=4";
        row("offset ignored", {groupsPage("ab"), groupsPage("ab")}) << "ab" << "tags=t&limit=1000&offset=1";
        row("offsets shifted by deletions",
            {groupsPage("abc"), groupsPage("e"), groupsPage("cde"), groupsPage("e")})
            << "cde" << "tags=t&limit=1000&offset=2";
        row("no groups", {groupsPage("")}) << "" << "tags=t";
    }

    void gathersPages()
    {
        QFETCH(QList<MockReply>, pages);
        MockCloud cloud;
        cloud.script = pages;
        const QString collection = pages.first().body.contains("server_groups") ? "server_groups" : "things";
        const ApiReply reply =
            runToEnd(cloud.client().list({.path = {"x"}, .query = {{"tags", "t"}}}, collection, {}));
        QString result = reply.problem.code;
        for (const QJsonValue item : reply.body[collection].toArray())
            result += item["id"].toString();
        QTEST(result, "result");
        QCOMPARE(cloud.calls.size(), pages.size());
        QTEST(QString::fromLatin1(cloud.calls.last().target).section(u'?', 1), "lastQuery");
    }
};

STACKWRIGHT_SUITE(PagingTest)
#include "PagingTest.moc"
