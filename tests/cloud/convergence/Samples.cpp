#include "tests/cloud/convergence/Samples.h"

#include "model/values/ValueText.h"
#include "model/yaml/Yaml.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QSet>

#include <algorithm>

namespace sw::test {
namespace {

Value usualHolding(const Field &field, const Value &value)
{
    if (value.isList()) {
        Value::List items;
        for (const Value &item : value.asList())
            items += usualHolding(field, item);
        return items;
    }
    return field.type == FieldType::Reference && value.isString()
               ? Value(QString('<' + value.asString() + '>'))
               : value;
}

FieldSample fieldSample(const Field *field, const Value &written, const Value &whole)
{
    FieldSample sample{.field = field,
                       .values = (written.isList() ? written : written["values"]).asList(),
                       .holds = written["holds"].asList(),
                       .get = (written["get"].isNull() ? whole : written)["get"].asString(),
                       .planned = written["planned"].isNull() ? field->key : written["planned"].asString(),
                       .unseen = !written["unseen"].isNull(),
                       .stays = !written["stays"].isNull(),
                       .sandboxOnly = !written["sandbox_only"].isNull() || !whole["sandbox_only"].isNull(),
                       .onLab = written["on_lab"]};
    for (const Value &value : sample.holds.isEmpty() ? sample.values : Value::List())
        sample.holds +=
            Value::Map{{field->wire == noWire ? field->key : field->wireName(), usualHolding(*field, value)}};
    return sample;
}

void addSample(Samples &all, const QString &key, const Value &written)
{
    Sample sample{key,
                  findResourceKind(written["kind"].asString()),
                  written["with"].asMap(),
                  {},
                  written["action"].asString()};
    QVERIFY2(sample.kind, qPrintable(key));
    const Value fields = written["fields"];
    for (const auto &[name, values] : fields.asMap().asKeyValueRange()) {
        const QString place = key + '.' + name;
        const Field *field = sample.kind->field(name);
        QVERIFY2(field, qPrintable(place));
        const FieldSample &added = sample.fields.emplace_back(fieldSample(field, values, written));
        QVERIFY2(added.values.size() == 2 && added.holds.size() == 2 && added.values[0] != added.values[1],
                 qPrintable(place));
        const bool replaces = field->onChange == OnChange::Replace;
        if (written["action"].isNull() && field->role != FieldRole::Shorthand
            && field->role != FieldRole::Local) {
            QVERIFY2(sample.action.isEmpty() || replaces == (sample.action == "replace"), qPrintable(place));
            sample.action = replaces ? "replace" : "update";
        }
    }
    all.samples += sample;
}

void collectKeys(const QString &path, const Field &field, const Value &value, QSet<QString> &keys)
{
    keys.insert(path);
    for (const Value &item : value.asList())
        collectKeys(path, field, item, keys);
    if (!value.isList() && !value.isMap())
        keys.insert(path + '.' + field.bareKey);
    for (const Field &inner : field.fields) {
        if (!value[inner.key].isNull())
            collectKeys(path + '.' + inner.key, inner, value[inner.key], keys);
    }
}

} // namespace

bool FieldSample::isCleared() const
{
    return field->cleared && field->role == FieldRole::Live && field->onChange == OnChange::Update
           && field->type != FieldType::Reference && !stays;
}

Samples Samples::read()
{
    Samples all;
    for (const QFileInfo &file :
         QDir(TESTS_DIRECTORY "/cloud/convergence/samples").entryInfoList({"*.yaml"})) {
        Diagnostics problems;
        const YamlPtr root = parseYaml(readFile(file.filePath()), file.fileName(), problems);
        if (!QTest::qVerify(problems.isEmpty(), "it is YAML", qPrintable(toString(problems)), __FILE__,
                            __LINE__))
            continue;
        const Value::Map written = untypedValue(*root).asMap();
        all.files.insert(written["files"].asMap());
        all.given.insert(written["given"].asMap());
        const Value samples = written["samples"];
        for (const auto &[key, sample] : samples.asMap().asKeyValueRange())
            addSample(all, key, sample);
    }
    return all;
}

QStringList Samples::unsampled() const
{
    QSet<QString> sampled;
    for (const Sample &sample : samples) {
        for (const FieldSample &field : sample.fields)
            collectKeys(sample.kind->name + '.' + field.field->key, *field.field, field.values, sampled);
    }
    QStringList missing;
    for (const Kind &kind : resourceKinds()) {
        for (const QString &key : kind.offCloud || kind.lookupOnly ? QStringList() : fieldKeys(kind.fields)) {
            const Field &field = *kind.field(key);
            missing += kind.name + '.' + key;
            // A shorthand's keys are those of its own kind, and no cloud hears of "ssh".
            if (field.role == FieldRole::Shorthand || key == "ssh")
                continue;
            for (const QString &inner : fieldKeys(field.fields))
                missing += kind.name + '.' + key + '.' + inner;
        }
    }
    missing.removeIf([&](const QString &path) { return sampled.contains(path); });
    return missing;
}

void Samples::keepWhatTheLabCanDo()
{
    for (Sample &sample : samples) {
        for (const FieldSample &field : std::as_const(sample.fields)) {
            if (!field.onLab.isNull())
                sample.with[field.field->key] = field.onLab;
        }
        sample.fields.removeIf([](const FieldSample &field) { return field.sandboxOnly; });
    }
    samples.removeIf([](const Sample &sample) { return sample.fields.isEmpty(); });
}

QByteArray Samples::resources(Round round) const
{
    Value::Map all = given;
    for (const Sample &sample : samples) {
        Value::Map resource = sample.with;
        resource["kind"] = sample.kind->name;
        for (const FieldSample &field : sample.fields) {
            const Value value = field.values[round == Round::First ? 0 : 1];
            if (!value.isNull() && !(round == Round::Cleared && field.isCleared()))
                resource[field.field->key] = value;
        }
        all[sample.key] = resource;
    }
    QByteArray text;
    for (const auto &[key, resource] : std::as_const(all).asKeyValueRange())
        text += "  " + key.toUtf8() + ": " + jsonText(toJson(resource)) + '\n';
    // The state has no lookups.
    text += "outputs:\n";
    for (const auto &[key, resource] : given.asKeyValueRange()) {
        if (!resource["existing"].isNull())
            text += "  " + key.toUtf8() + ": ${" + key.toUtf8() + ".id}\n";
    }
    return text;
}

} // namespace sw::test
