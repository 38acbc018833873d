#include "services/drivers/ImageDriver.h"

#include "model/Translation.h"
#include "model/plan/Diff.h"
#include "model/values/ValueText.h"
#include "services/drivers/ImageFiles.h"
#include "services/drivers/Watcher.h"

#include <QJsonArray>
#include <QLocale>
#include <QUuid>

using namespace std::chrono_literals;

namespace sw {
namespace {

constexpr int mostUploads = 5;

QString imageIdFor(const Mark &mark)
{
    return QUuid::createUuidV5(QUuid(), QString("stackwright " + mark.lineage + '.' + mark.token))
        .toString(QUuid::WithoutBraces);
}

QJsonObject patchStep(const char *operation, QString key)
{
    return {{"op", operation}, {"path", QString('/' + key.replace('~', "~0").replace('/', "~1"))}};
}

/// What is still to be done to the image, as a JSON patch.
QJsonArray patchFor(const RemoteObject &image, const Revision &revision)
{
    const Kind &kind = kindNamed(image.kind);
    Value::Map changed = revision.changed;
    if (changed.contains("tags")) {
        changed["tags"] = withOthersEntries(*kind.field("tags"), image.attributes.value("tags"),
                                            revision.applied.fields.value("tags"), changed["tags"]);
    }
    QJsonObject body = encodeFields(kind, changed, {}, 0);
    keepMark(kind, revision.mark, 0, body);
    QJsonArray patch;
    for (auto entry = body.constBegin(); entry != body.constEnd(); ++entry) {
        QJsonObject step = patchStep(image.json.contains(entry.key()) ? "replace" : "add", entry.key());
        step["value"] = *entry;
        patch += step;
    }
    const Value applied =
        changed.contains("properties") ? revision.applied.fields.value("properties") : Value();
    for (const QString &key : applied.asMap().keys()) {
        if (!body.contains(key) && image.json.contains(key))
            patch += patchStep("remove", key);
    }
    return patch;
}

} // namespace

Task<Objects> ImageDriver::list(const Errand *errand) const
{
    return listObjects(errand, &kind(), {{"owner", errand->project}});
}

Task<Objects> ImageDriver::findMade(const Errand *errand, Record, Mark mark) const
{
    return findById(errand, imageIdFor(mark));
}

Task<Sent> ImageDriver::create(const Errand *errand, Record wanted, Mark mark) const
{
    QJsonObject body = encodeFields(kind(), wanted.fields, wanted.pins, 0);
    addMark(kind(), mark, 0, body);
    const QString id = imageIdFor(mark);
    body["id"] = id;
    if (!body.contains("disk_format"))
        body["disk_format"] = diskFormatOf(idIn(wanted, "file"));
    if (!body.contains("container_format"))
        body["container_format"] = "bare";
    Sent sent{co_await errand->send(requestFor(kind(), "POST", {}, body))};
    if (sent.reply.ok())
        sent.object = RemoteObject{.kind = kind().name, .id = id, .health = Health::Busy};
    co_return sent;
}

Task<ApiReply> ImageDriver::upload(const Errand *errand, QString id, QString path) const
{
    constexpr Duration pace = 500ms;
    Duration nextReport{0};
    ApiRequest request = requestFor(kind(), "PUT", {id, "file"});
    request.repeatable = false;
    request.upload = {path, [errand, pace, &nextReport](qint64 sent, qint64 total) {
                          if (total <= 0 || (sent < total && errand->age() < nextReport))
                              return;
                          nextReport = sent < total ? errand->age() + pace : errand->age();
                          errand->report(Tr::tr("uploading: %1% of %2")
                                             .arg(100 * sent / total)
                                             .arg(QLocale().formattedDataSize(total, 1)));
                      }};
    co_return co_await errand->send(request);
}

Task<Result<RemoteObject>> ImageDriver::finish(const Errand *errand, RemoteObject object, Record wanted) const
{
    const QString path = idIn(wanted, "file");
    // Glance puts an image back to "queued" when its upload breaks off.
    const auto needsUs = [](const RemoteObject &image) {
        return image.health != Health::Busy || image.status == "queued";
    };
    ApiReply reply;
    for (int uploads = 0;; ++uploads) {
        Found found = co_await read(errand, object.id);
        if (found && *found && !needsUs(**found))
            found = co_await errand->watcher->until(errand, this, object.id, needsUs);
        const Result<RemoteObject> image = working(found, object.id);
        if (image && image->health == Health::Ready
            && image->attributes.value("file") != wanted.pins.value("file")["id"]) {
            co_return Diagnostic::error(
                "image-differs",
                Tr::tr("The image %1 does not hold what %2 did at the time of the plan.")
                    .arg(object.id, path),
                Tr::tr("Nothing was built from it. Plan again when the file has stopped changing."));
        }
        if (!image || image->health == Health::Ready)
            co_return image;
        if (uploads == mostUploads) {
            co_return reply.ok()
                ? Diagnostic::error(
                      "image-failed",
                      Tr::tr("Glance takes the data of %1, but does not keep it.").arg(object.id),
                      Tr::tr("Show this to the cloud's operator."))
                : reply.problem;
        }
        reply = co_await upload(errand, object.id, path);
        if (reply.ok())
            continue;
        // With 409, an earlier upload has got through after all.
        if (reply.outcome != ApiReply::Outcome::Unknown && reply.status != 409)
            co_return reply.problem;
        errand->reportRetry(reply.message, uploads + 1, 2s);
        if (const Status waited = co_await errand->pause(2s); !waited)
            co_return waited.diagnostics();
    }
}

Task<Result<RemoteObject>> ImageDriver::update(const Errand *errand, RemoteObject object,
                                               Revision revision) const
{
    ApiRequest request = requestFor(kind(), "PATCH", {object.id});
    request.headers["Content-Type"] = "application/openstack-images-v2.1-json-patch";
    for (bool isFirst = true;; isFirst = false) {
        request.content = jsonText(patchFor(object, revision));
        const ApiReply reply = co_await errand->send(request);
        // A patch that was repeated is refused for removing what has gone, so it is worked out afresh.
        if (!reply.ok() && (reply.status != 409 || !isFirst))
            co_return reply.problem;
        const Result<RemoteObject> image = co_await reread(errand, object.id);
        if (!image || reply.ok())
            co_return image;
        object = *image;
    }
}

} // namespace sw
