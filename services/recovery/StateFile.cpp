#include "services/recovery/StateFile.h"

#include "model/Limits.h"
#include "model/Translation.h"
#include "model/yaml/Encoding.h"
#include "model/yaml/SourceText.h"
#include "model/yaml/Yaml.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace sw {
namespace {

constexpr int stateFileFormat = 1;
constexpr QLatin1String formatKey("stackwright_state");

} // namespace

QByteArray StateFile::write(const Journal &journal, const DataKey *key)
{
    const State &state = journal.state();
    const StackPlace &place = journal.place();
    StateCodec codec(key);
    QJsonArray objects;
    for (const Record &record : state.records)
        objects += codec.write(record);
    QJsonArray intents;
    for (const Intent &intent : state.intents)
        intents += codec.write(intent);
    QJsonObject json{{formatKey, stateFileFormat},
                     {"stack", place.name},
                     {"keystone", place.keystone},
                     {"project", place.project},
                     {"project_name", place.projectName},
                     {"region", place.region},
                     {"lineage", state.lineage},
                     {"serial", state.serial},
                     {"objects", objects},
                     {"intents", intents},
                     {"outputs", codec.write(journal.outputs())}};
    if (key)
        json["key"] = QString::fromLatin1(key->wrapped().toBase64());
    return QJsonDocument(json).toJson();
}

Result<StateFile> StateFile::read(const QString &path)
{
    const Result<QByteArray> bytes = readUserFile(path, limits::stateFileBytes);
    // A shell's redirection may have saved it as UTF-16.
    const Result<QString> text = bytes ? decodeExactly(*bytes, path) : Result<QString>(bytes.diagnostics());
    if (!text)
        return text.diagnostics();
    StateFile file;
    file.m_path = path;
    const QByteArray utf8 = text->toUtf8();
    QJsonParseError error;
    file.m_json = QJsonDocument::fromJson(utf8, &error).object();
    if (error.error != QJsonParseError::NoError) {
        Diagnostic problem = file.invalid(error.errorString());
        problem.location =
            SourceText(path, *text).location(QString::fromUtf8(utf8.left(error.offset)).size());
        return problem;
    }
    const QJsonObject &json = file.m_json;
    if (json[formatKey].toInt() > stateFileFormat) {
        return Diagnostic::error("state-too-new", Tr::tr("A later release wrote this export."),
                                 Tr::tr("Import it with that release."), {path});
    }
    if (const QString flaw = file.flaw(); !flaw.isEmpty())
        return file.invalid(flaw);
    file.m_place = {json["stack"].toString(), json["keystone"].toString(), json["project"].toString(),
                    json["region"].toString(), json["project_name"].toString()};
    StateCodec probe(nullptr);
    probe.readValue(json);
    file.m_hasSecrets = probe.metSecrets();
    return file;
}

bool StateFile::isEarlierExport(const QString &path, const QByteArray &bytes)
{
    const Result<StateFile> earlier = read(path);
    const QJsonObject later = QJsonDocument::fromJson(bytes).object();
    return earlier
           && std::ranges::all_of(QStringList{"stack", "keystone", "project", "region"},
                                  [&](const QString &key) { return earlier->m_json[key] == later[key]; });
}

QByteArray StateFile::wrappedKey() const
{
    return QByteArray::fromBase64(m_json["key"].toString().toLatin1());
}

Result<std::pair<State, QList<Output>>> StateFile::contents(const DataKey *key) const
{
    StateCodec codec(key);
    State state{m_place.name, m_json["lineage"].toString(), m_json["serial"].toInteger()};
    for (const QJsonValue object : m_json["objects"].toArray()) {
        const Record record = codec.readRecord(object.toObject());
        if (state.records.contains(record.address))
            return invalid(Tr::tr("it has %1 twice").arg(record.address));
        state.records[record.address] = record;
    }
    for (const QJsonValue intent : m_json["intents"].toArray())
        state.intents += codec.readIntent(intent.toObject());
    const QList<Output> outputs = codec.readOutputs(m_json["outputs"].toArray());
    if (!codec.problems().isEmpty())
        return tidied(codec.problems());
    return std::pair(state, outputs);
}

Diagnostic StateFile::invalid(const QString &why) const
{
    return Diagnostic::error(
        "invalid-state-file", Tr::tr("This is not an exported state: %1.").arg(why),
        Tr::tr("Nothing was changed. Make one with: stackwright state export FILE --out PATH"), {m_path});
}

/// A flag that is missing would read as false, and lift a protection.
QString StateFile::flawIn(const QJsonValue &record, bool isIntent) const
{
    const QString address = record["address"].toString();
    if (address.isEmpty())
        return Tr::tr("an entry has no address");
    if (!findStoredKind(record["kind"].toString()))
        return Tr::tr("%1 is of no kind that this release has").arg(address);
    if (record[isIntent ? "token" : "id"].toString().isEmpty())
        return Tr::tr("%1 has no \"%2\"").arg(address, isIntent ? "token" : "id");
    const QJsonObject model = StateCodec(nullptr).write(Record());
    for (auto entry = model.begin(); entry != model.end(); ++entry) {
        if (record[entry.key()].type() != entry->type())
            return Tr::tr("%1 has no proper \"%2\"").arg(address, entry.key());
    }
    return {};
}

QString StateFile::flaw() const
{
    static const QRegularExpression lineage(R"(\A[0-9a-f]{1,32}\z)");
    constexpr qint64 highestSerial = qint64(1) << 52;
    const qint64 serial = m_json["serial"].toInteger(-1);
    const QList<std::pair<QString, bool>> checks{
        {formatKey, m_json[formatKey] == stateFileFormat},
        {"stack", !m_json["stack"].toString().isEmpty()},
        {"lineage", lineage.match(m_json["lineage"].toString()).hasMatch()},
        {"serial", serial >= 0 && serial < highestSerial},
        {"objects", m_json["objects"].isArray()},
        {"intents", m_json["intents"].isArray()},
        {"outputs", m_json["outputs"].isArray()}};
    for (const auto &[key, holds] : checks) {
        if (!holds)
            return Tr::tr("it has no proper \"%1\"").arg(key);
    }
    QStringList flaws;
    for (const QJsonValue object : m_json["objects"].toArray())
        flaws += flawIn(object, false);
    for (const QJsonValue intent : m_json["intents"].toArray())
        flaws += flawIn(intent["record"], true);
    flaws.removeAll(QString());
    return flaws.value(0);
}

} // namespace sw
