#pragma once

#include "services/drivers/Driver.h"
#include "services/state/Journal.h"

namespace sw {

/// Makes exactly one object, whatever becomes of the requests, and stores its ID before anything waits on it.
/// The intent is journalled first; a request of unknown outcome is looked for by its mark through the
/// settling period, and only then sent again with the same token. The stored record is not yet `ready`.
Task<Result<RemoteObject>> createOnce(const Errand *errand, Journal *journal, Record wanted);

/// What an intent has made, less what it knows to be something else.
Task<Objects> madeBy(const Errand *errand, const Journal *journal, Intent intent);
/// The same, but if there is nothing yet it keeps looking until the settling period is over.
Task<Objects> awaitLanding(const Errand *errand, const Journal *journal, Intent intent);
/// Whether it is too late for anything more to come of an intent.
bool hasExpired(const Intent &intent, const QDateTime &now);

/// Deletes the twins that this run's repeated requests have made, and warns of those that may hold data.
Task<Diagnostics> removeTwins(const Errand *errand, const Journal *journal, QDateTime runStart);
/// Deletes what these requests of crashed runs have made since the plan, which knows nothing of it. True if
/// it deleted any.
Task<bool> removeLatecomers(const Errand *errand, const Journal *journal, QList<Intent> intents);
/// For a new object that has failed: records in its place a twin that has not, such as one that took its
/// port.
Task<std::optional<RemoteObject>> takeSurvivingTwin(const Errand *errand, Journal *journal, QString address);

/// Where the name is the ID, a request that lands after the delete brings back an ID that has been seen.
Status watchForNamesake(Journal *journal, const Record &deleted);

} // namespace sw
