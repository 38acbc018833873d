#include "services/async/Blocking.h"
#include "tests/cloud/kinds/KindSuite.h"

#include <QCryptographicHash>

using namespace sw;
using namespace sw::test;

/// Images that are uploaded from a file, and what is looked up in the catalogs.
class ImageTest : public KindSuite {
    Q_OBJECT

    /// Large enough to be sent in many pieces.
    QByteArray writeDisk(char filling)
    {
        const QByteArray content(6 << 20, filling);
        writeFile(m_stack->path("disk.img"), content);
        return QCryptographicHash::hash(content, QCryptographicHash::Md5).toHex();
    }

    static inline const QByteArray image = "  img: {kind: image, file: disk.img}\n";

private slots:
    void changedFileReplacesItAndRebuildsItsServer();
    void lostRequestsAndRepliesLeaveOneWholeImage();
    void nextRunFinishesAnUpload();
    void fileMustBeThereAndStayAsPlanned();
    void retiredImageAndNamesGivenAsIdsChangeNothing();
    void retiredFlavorChangesNothing();
    void unfinishedImageIsPassedOver();
    void catalogsAreLookedUpByNameIdOrFilter();
};

void ImageTest::changedFileReplacesItAndRebuildsItsServer()
{
    QByteArray checksum = writeDisk('a');
    m_stack->write(image + server("web", "networks: []").replace("stub", "img"));
    verifyBuilds();
    QCOMPARE(inCloud("image/images", "img")["checksum"], checksum.constData());
    QVERIFY2(!m_stack->story("img").filter("uploading: 100% of 6").isEmpty(),
             qPrintable(m_stack->story("img").join('\n')));
    verifyRecovers();

    QVERIFY(QFile::copy(m_stack->path("disk.img"), m_stack->path("moved.img")));
    m_stack->edit("disk.img", "moved.img");
    QCOMPARE(m_stack->planned(), QStringList());

    m_stack->edit("moved.img", "gone.img, ignore_changes: [file]");
    QCOMPARE(m_stack->planned(), QStringList());

    const QString web = m_stack->stored("web").id;
    m_stack->edit("gone.img, ignore_changes: [file]", "disk.img");
    checksum = writeDisk('b');
    verifyApplies({"replace img", "update web data-loss"});
    QCOMPARE(inCloud("image/images", "img")["checksum"], checksum.constData());
    QCOMPARE(inCloud("compute/servers", "web")["image"]["id"], m_stack->stored("img").id);
    QCOMPARE(m_stack->stored("web").id, web);
}

void ImageTest::lostRequestsAndRepliesLeaveOneWholeImage()
{
    const QByteArray checksum = writeDisk('a');
    m_stack->write(image);
    setFaults("{'fault': 'drop_reply', 'method': 'POST', 'path': '/images$', 'times': 1},"
              "{'fault': 'drop_request', 'method': 'PUT', 'path': '/file$', 'times': 1},"
              "{'fault': 'drop_reply', 'method': 'PUT', 'path': '/file$', 'times': 1}");
    verifyBuilds();
    QCOMPARE(m_stack->requests("PUT", "/file$"), 2);
    QCOMPARE(m_stack->cloud().census()["images"], 1);
    QCOMPARE(inCloud("image/images", "img")["checksum"], checksum.constData());
}

void ImageTest::nextRunFinishesAnUpload()
{
    const QByteArray checksum = writeDisk('a');
    m_stack->write(image);
    setFaults("{'fault': 'refuse', 'method': 'PUT', 'path': '/file$', 'status': 400, 'times': 1}");
    QCOMPARE(m_stack->apply().failed, 1);
    const QString id = m_stack->stored("img").id;
    verifyApplies({"update img"});
    QCOMPARE(m_stack->stored("img").id, id);
    QCOMPARE(inCloud("image/images", "img")["checksum"], checksum.constData());
}

void ImageTest::fileMustBeThereAndStayAsPlanned()
{
    m_stack->write(image);
    const Result<PlanReview> missing = m_stack->plan();
    QCOMPARE(codes(missing.diagnostics()), {"file-not-found"});
    QCOMPARE(missing.diagnostics()[0].location.line, 4);
    writeFile(m_stack->path("disk.img"), {});
    QCOMPARE(m_stack->planned(), {"file-empty"});

    writeDisk('a');
    QCOMPARE(m_stack->planned(), {"create img"});
    writeDisk('b');
    QCOMPARE(codes(m_stack->run().diagnostics), {"image-differs"});
    writeDisk('a');
    verifyApplies({"replace img"});
}

void ImageTest::retiredImageAndNamesGivenAsIdsChangeNothing()
{
    writeDisk('a');
    const QByteArray users = "  disk: {kind: volume, size: 1, image: shop-img}\n"
                             + server("web", "networks: []").replace("stub", "shop-img");
    m_stack->write(image);
    verifyBuilds();
    m_stack->write(image + users);
    verifyBuilds();
    const QByteArray id = m_stack->stored("img").id.toUtf8();
    m_stack->write(image + QByteArray(users).replace("shop-img", id).replace("m1.tiny", "'1'"));
    QCOMPARE(m_stack->planned(), QStringList());

    m_stack->write(users);
    verifyApplies({});
    m_stack->someoneElse.object("DELETE image/images/" + id);
    QCOMPARE(m_stack->planned(), QStringList());
    QCOMPARE(codes(m_stack->plan().diagnostics()), QStringList({"pin-outdated", "pin-outdated"}));
    m_stack->edit("m1.tiny", "m1.small");
    m_stack->edit("size: 1", "size: 2");
    verifyApplies({"update disk", "update web outage"});
}

void ImageTest::retiredFlavorChangesNothing()
{
    if (!TestCloud::isLab())
        QSKIP("The sandbox has no operator.");
    const Result<CloudConfig> admin = loadCloudConfig("lab-admin", QProcessEnvironment::systemEnvironment());
    VERIFY_OK(admin);
    CloudClient operatorsClient(*admin, m_stack->cloud().clock(), {});
    const auto asOperator = [&](const QString &line, const QString &body = {}) {
        return runToEnd(operatorsClient.send(m_stack->someoneElse.request(line, body), {})).ok();
    };
    QVERIFY(asOperator("POST compute/flavors",
                       "{'flavor': {'id': '$mark', 'name': 'old', 'vcpus': 1, 'ram': 256, 'disk': 1}}"));
    m_stack->write(server("web", "networks: []").replace("m1.tiny", "old"));
    verifyBuilds();
    QVERIFY(asOperator("DELETE compute/flavors/$mark"));
    QCOMPARE(m_stack->planned(), QStringList());
    verifyRecovers();
    m_stack->edit("networks: []", "networks: [], name: www");
    verifyApplies({"update web"});
}

void ImageTest::unfinishedImageIsPassedOver()
{
    m_stack->someoneElse.create("upload", "image/images", "{'name': 'debian-13'}");
    m_stack->write("  os: {kind: image, existing: {name: debian-13, newest: true}}\n"
                   "  named: {kind: image, existing: debian-13}\n"
                   "outputs:\n  found: ${os.status} ${named.status}\n");
    const RunResult result = m_stack->apply();
    VERIFY_SUCCEEDED(result);
    QCOMPARE(result.outputs.value(0).value, "active active");
    QVERIFY(m_stack->someoneElse.send("DELETE image/images/$upload").ok());
}

void ImageTest::catalogsAreLookedUpByNameIdOrFilter()
{
    m_stack->write(
        "  by_name: {kind: flavor, existing: m1.small}\n"
        "  by_id: {kind: flavor, existing: 2}\n"
        "  by_size: {kind: flavor, existing: {vcpus: 1, ram: 2048}}\n"
        "  os: {kind: image, existing: {properties: {os_distro: debian}, visibility: public, newest: true}}\n"
        "  same: {kind: image, existing: '${os.id}'}\n"
        "outputs:\n"
        "  found: ${by_name.id} ${by_id.name} ${by_size.disk} ${same.name} ${os.disk_format}\n");
    const RunResult result = m_stack->apply();
    VERIFY_SUCCEEDED(result);
    QCOMPARE(result.outputs.value(0).value, "2 m1.small 20 debian-13 raw");
    m_stack->edit("vcpus: 1, ram: 2048", "vcpus: 1");
    QCOMPARE(m_stack->planned(), {"ambiguous-name"});
    m_stack->edit("existing: {vcpus: 1}", "name: huge");
    QCOMPARE(m_stack->planned(), {"missing-field"});
    m_stack->edit("name: huge", "existing: 1");
}

STACKWRIGHT_SUITE(ImageTest)
#include "ImageTest.moc"
