#include "model/plan/Change.h"

#include "model/Translation.h"
#include "model/values/ValueText.h"

namespace sw {
namespace {

/// displayText() is hashed and stored, so it stays English.
QString reviewText(const Value &value)
{
    QString text = displayText(value);
    return value.isKnown() ? text : text.replace(unknownPlaceholder, Tr::tr("(known after apply)"));
}

} // namespace

QString actionName(Action action)
{
    static const QStringList names{"none", "create", "update", "replace", "delete"};
    return names.at(qsizetype(action));
}

QString FieldChange::beforeText() const
{
    return beforeLabel.isEmpty() || before.holdsSecret() ? reviewText(before) : beforeLabel;
}

QString FieldChange::afterText() const
{
    return afterLabel.isEmpty() || after.holdsSecret() ? reviewText(after) : afterLabel;
}

ChangeSummary summarize(const QList<Change> &changes)
{
    ChangeSummary summary;
    for (const Change &change : changes) {
        summary.create += change.action == Action::Create;
        summary.update += change.action == Action::Update;
        summary.replace += change.action == Action::Replace;
        summary.remove += change.action == Action::Delete;
    }
    return summary;
}

} // namespace sw
