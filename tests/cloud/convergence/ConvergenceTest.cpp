#include "model/plan/Diff.h"
#include "model/values/ValueText.h"
#include "services/async/Blocking.h"
#include "services/drivers/Driver.h"
#include "tests/cloud/convergence/Samples.h"
#include "tests/cloud/engine/EngineSuite.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

using namespace sw;
using namespace sw::test;

namespace {

/// Whether `part` is within `whole`. Text may be followed by our mark.
bool isPartOf(const Value &part, const Value &whole)
{
    if (part.isMap()) {
        return whole.isMap() && std::ranges::all_of(part.asMap().keys(), [&](const QString &key) {
                   return isPartOf(part[key], whole[key]);
               });
    }
    if (part.isList() && !part.asList().isEmpty()) {
        return std::ranges::all_of(part.asList(), [&](const Value &item) {
            return std::ranges::any_of(whole.asList(),
                                       [&](const Value &held) { return isPartOf(item, held); });
        });
    }
    return part == whole
           || (part.isString() && whole.asString().startsWith(part.asString() + " [stackwright "));
}

bool mentionsField(const QList<Change> &changes, const Sample &sample, const FieldSample &field)
{
    return std::ranges::any_of(changes, [&](const Change &change) {
        if (field.field->role == FieldRole::Shorthand)
            return change.address.startsWith(sample.key + '.' + field.planned + '[');
        return change.address == sample.key
               && std::ranges::any_of(change.fields, [&](const FieldChange &shown) {
                      return shown.path.startsWith(field.planned);
                  });
    });
}

} // namespace

/// For every field of every kind that a cloud holds: it is sent, can be changed, and then plans no more.
class ConvergenceTest : public EngineSuite {
    Q_OBJECT

    /// With IDs and attributes in place of <key> and <key.attribute>.
    QString expanded(QString text) const
    {
        static const QRegularExpression mention(R"(<([\w.]+)>)");
        for (auto match = mention.match(text); match.hasMatch(); match = mention.match(text)) {
            const QStringList path = match.captured(1).split('.');
            Value value = m_stored.value(path.first()).attributes;
            for (const QString &key : path.size() == 1 ? QStringList{"id"} : path.mid(1))
                value = value[key];
            text.replace(match.captured(), value.isString() ? value.asString() : "no " + match.captured(1));
        }
        return text;
    }

    Value expanded(const Value &value) const
    {
        return fromJson(
            QJsonDocument::fromJson(expanded(QString::fromUtf8(jsonText(toJson(value)))).toUtf8()).object());
    }

    RemoteObject inCloud(const Sample &sample) const
    {
        const Errand errand{.cloud = &m_stack->cloud().client(), .clock = m_stack->cloud().clock()};
        const Found found =
            runToEnd(driverFor(sample.kind->name).read(&errand, m_stored.value(sample.key).id));
        return found ? found->value_or(RemoteObject()) : RemoteObject();
    }

    QStringList notHeld(const Sample &sample, Round round) const
    {
        const RemoteObject object = inCloud(sample);
        const int index = round == Round::First ? 0 : 1;
        QStringList problems;
        for (const FieldSample &field : sample.fields) {
            const QString place = sample.key + '.' + field.field->key;
            if (round == Round::Cleared) {
                Value held = object.attributes.value(field.field->key);
                if (field.field->shared)
                    held = ourEntries(*field.field, held, field.values[0], field.values[1]);
                // A null may ask for a default that only the cloud knows.
                const bool isReset =
                    field.field->cloudDefault && field.field->cleared == Value()
                        ? !satisfies(*field.field, held, field.values[1])
                        : satisfies(*field.field, held, field.field->cleared.value_or(Value()));
                if (field.isCleared() && !isReset)
                    problems += place + " is still " + displayText(held);
                continue;
            }
            if (field.unseen)
                continue;
            const Value held =
                fromJson(field.get.isEmpty() ? object.json
                                             : m_stack->someoneElse.send("GET " + expanded(field.get)).body);
            const Value wanted = expanded(field.holds[index]);
            if (!isPartOf(wanted, held) || isPartOf(expanded(field.holds[1 - index]), held))
                problems += place + " should be " + displayText(wanted) + " alone, in " + displayText(held);
        }
        return problems;
    }

    QStringList notPlanned(const QList<Change> &changes) const
    {
        QStringList problems;
        for (const Sample &sample : m_samples.samples) {
            const auto change = std::ranges::find(changes, sample.key, &Change::address);
            if (!sample.action.isEmpty()
                && (change == changes.end() || actionName(change->action) != sample.action))
                problems += sample.key + " is not planned to " + sample.action;
            for (const FieldSample &field : sample.fields) {
                if (field.field->key != "ssh" && !mentionsField(changes, sample, field))
                    problems += sample.key + '.' + field.field->key + " is not in the plan";
            }
        }
        for (const Change &change : changes) {
            if (m_samples.given.contains(change.address))
                problems += change.address + " should have stayed as it is";
        }
        return problems;
    }

    void verifyConverges(Round round)
    {
        m_stack->write(m_samples.resources(round));
        const Result<PlanReview> review = m_stack->plan();
        VERIFY_OK(review);
        QStringList problems = round == Round::Second ? notPlanned(review->changes) : QStringList();
        VERIFY_SUCCEEDED(m_stack->run());
        problems += m_stack->planned();

        const Result<StoredStack> stored = runToEnd(m_stack->newWorkspace().stored(false, {}));
        VERIFY_OK(stored);
        for (const StoredResource &resource : stored->resources)
            m_stored[resource.address] = resource;
        for (const Output &lookup : stored->outputs)
            m_stored[lookup.name].attributes["id"] = lookup.value;
        for (const Sample &sample : std::as_const(m_samples.samples))
            problems += notHeld(sample, round);
        for (const QString &problem : std::as_const(problems))
            qWarning("Round %d: %s", int(round) + 1, qPrintable(problem));
        m_problems += problems.size();
    }

    /// One sample of each kind that has objects of its own, by ID, by name and by filter.
    void verifyLookups()
    {
        QByteArray resources = m_samples.resources(Round::Cleared);
        QByteArray lookups;
        QMap<QString, QString> expected;
        for (const Sample &sample : std::as_const(m_samples.samples)) {
            const QString kind = sample.kind->name;
            if (sample.kind->stateless || expected.contains(kind + "_by_id"))
                continue;
            const StoredResource stored = m_stored.value(sample.key);
            const QString key = kind == "floating_ip" ? "address" : kind == "lb_l7rule" ? "value" : "name";
            const Value name = stored.attributes.value(key);
            Value::Map queries{
                {"_by_id", stored.id}, {"_by_name", name}, {"_by_filter", Value::Map{{key, name}}}};
            if (key == "value")
                queries.remove("_by_name");
            for (const auto &[suffix, query] : queries.asKeyValueRange()) {
                const QByteArray lookup = QString(kind + suffix).toUtf8();
                lookups += "  " + lookup + ": "
                           + jsonText(toJson(Value::Map{{"kind", kind}, {"existing", query}})) + '\n';
                resources += "  " + lookup + ": ${" + lookup + ".id}\n";
                expected[kind + suffix] = stored.id;
            }
        }
        m_stack->write(lookups + resources);
        const RunResult result = m_stack->apply();
        VERIFY_SUCCEEDED(result);
        for (const Output &output : result.outputs) {
            if (expected.value(output.name) == output.value.asString())
                expected.remove(output.name);
        }
        QCOMPARE(expected.keys().join(' '), "");
    }

    Samples m_samples;
    QHash<QString, StoredResource> m_stored;
    qsizetype m_problems = 0;

private slots:
    void everyFieldHasSamples() { QCOMPARE(Samples::read().unsampled().join(' '), ""); }

    void everyFieldConverges()
    {
        m_samples = Samples::read();
        if (const std::shared_ptr<Sandbox> sandbox = m_stack->cloud().sandbox())
            VERIFY_OK(sandbox->widen("fast"));
        else
            m_samples.keepWhatTheLabCanDo();
        for (const auto &[name, content] : std::as_const(m_samples.files).asKeyValueRange())
            writeFile(m_stack->path(name), content.asString().toUtf8());
        for (const Round round : {Round::First, Round::Second, Round::Cleared}) {
            if (!QTest::currentTestFailed())
                verifyConverges(round);
        }
        QCOMPARE(m_problems, 0);
        if (!QTest::currentTestFailed())
            verifyLookups();
    }
};

STACKWRIGHT_SUITE(ConvergenceTest)
#include "ConvergenceTest.moc"
