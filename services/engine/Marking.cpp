#include "services/engine/Marking.h"

#include "model/Translation.h"
#include "model/plan/Memo.h"

namespace sw {
namespace {

/// The fields that carry the mark, as they are now. Sending them again adds it.
Value::Map carriersOfMark(Identity identity, const Record &record, const RemoteObject &live)
{
    Value::Map carriers;
    if (identity == Identity::Description || identity == Identity::Tags)
        carriers["description"] = live.attributes.value("description").asString();
    if (identity == Identity::Tags || identity == Identity::OneTag)
        carriers["tags"] = record.fields.value("tags").asList();
    if (identity == Identity::Metadata)
        carriers["metadata"] = record.fields.value("metadata").asMap();
    carriers.removeIf([&](const Value::Map::iterator &carrier) {
        const Field *field = kindNamed(record.kind).field(carrier.key());
        return !field || field->onChange != OnChange::Update;
    });
    return carriers;
}

Task<Status> writeMarkOn(const Errand *errand, Record record, Mark mark)
{
    const Driver &driver = driverFor(record.kind);
    const Result<int> version = co_await errand->cloud->microversion(driver.kind().service, errand->caller);
    const Found live = version ? co_await driver.read(errand, record.id) : Found(version.diagnostics());
    if (!live)
        co_return live.diagnostics();
    const Value::Map carriers =
        *live ? carriersOfMark(identityOn(driver.kind(), *version), record, **live) : Value::Map();
    if (carriers.isEmpty())
        co_return Done{};
    const Result<RemoteObject> marked =
        co_await driver.update(errand, **live, {record, record, carriers, mark});
    co_return marked ? Status(Done{}) : Status(marked.diagnostics());
}

} // namespace

Task<Diagnostics> markAdopted(const Errand *errand, Journal *journal, QString address)
{
    const Record record = journal->state().records.value(address);
    if (!record.memo.contains(memo::unmarked))
        co_return Diagnostics();
    Status marked = co_await writeMarkOn(errand, record, journal->markFor(record));
    if (marked)
        marked = journal->remember(address, {{memo::unmarked, Value()}});
    if (marked || isCancellation(marked.diagnostics()))
        co_return Diagnostics();
    co_return Diagnostics{Diagnostic::warning(
        "not-marked",
        Tr::tr("%1 is adopted, but has no mark yet. %2").arg(address, marked.diagnostics().first().message),
        Tr::tr("Until it has, \"state recover\" would not find it. The next apply tries again."))};
}

} // namespace sw
