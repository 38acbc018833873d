#include "model/Limits.h"
#include "model/Translation.h"
#include "model/convert/terraform/Project.h"
#include "model/kinds/Kind.h"
#include "model/yaml/Encoding.h"
#include "model/yaml/Yaml.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace sw::convert::terraform {
namespace {

/// A step of an address: "module.pool" or "TYPE.NAME", and the index or key of a member.
struct Position {
    QString address;
    std::optional<QString> member;
};

struct StoredObject {
    QList<Position> path;
    QJsonObject attributes;
    bool isTainted = false;
    bool isDeposed = false;

    QString address() const
    {
        QStringList steps;
        for (const Position &step : path)
            steps += step.address + (step.member ? '[' + *step.member + ']' : QString());
        return steps.join('.');
    }
};

QList<StoredObject> readVersion3(const QJsonObject &state)
{
    QList<StoredObject> objects;
    for (const QJsonValue module : state["modules"].toArray()) {
        QList<Position> path;
        for (const QString &name : module["path"].toVariant().toStringList().mid(1))
            path.append({"module." + name});
        const QJsonObject resources = module["resources"].toObject();
        for (auto entry = resources.begin(); entry != resources.end(); ++entry) {
            const QStringList words = entry.key().split('.');
            const QJsonObject resource = entry.value().toObject();
            QJsonObject attributes = resource["primary"]["attributes"].toObject();
            attributes["id"] = resource["primary"]["id"];
            const Position own{words.mid(0, 2).join('.'),
                               words.size() > 2 ? std::optional(words[2]) : std::nullopt};
            if (words.first() != u"data")
                objects.append({path + QList{own}, attributes, resource["primary"]["tainted"].toBool()});
        }
    }
    return objects;
}

QList<StoredObject> readVersion4(const QJsonObject &state)
{
    static const QRegularExpression call(R"re((module\.[^.\[]+)(?:\[(?:(\d+)|"((?:[^"\\]|\\.)*)")\])?)re");
    static const QRegularExpression escape(R"(\\(.))");
    QList<StoredObject> objects;
    for (const QJsonValue resource : state["resources"].toArray()) {
        if (resource["mode"] == "data")
            continue;
        QList<Position> path;
        for (const QRegularExpressionMatch &match : call.globalMatch(resource["module"].toString())) {
            const QString member = match.captured(2) + match.captured(3).replace(escape, "\\1");
            path.append(
                {match.captured(1), match.lastCapturedIndex() > 1 ? std::optional(member) : std::nullopt});
        }
        for (const QJsonValue instance : resource["instances"].toArray()) {
            const QJsonValue key = instance["index_key"];
            const Position own{resource["type"].toString() + '.' + resource["name"].toString(),
                               key.isUndefined() ? std::nullopt : std::optional(key.toVariant().toString())};
            const QJsonValue attributes =
                instance[instance["attributes"].isObject() ? "attributes" : "attributes_flat"];
            objects.append({path + QList{own}, attributes.toObject(), instance["status"] == "tainted",
                            instance["deposed"].isString()});
        }
    }
    return objects;
}

Result<QList<StoredObject>> readState(const QString &path)
{
    const Result<QByteArray> bytes = readUserFile(path, limits::stateFileBytes);
    if (!bytes)
        return bytes.diagnostics();
    // PowerShell's ">" writes UTF-16.
    const Result<QString> text = decodeExactly(*bytes, path);
    if (!text)
        return text.diagnostics();
    QJsonParseError error;
    const QByteArray json = text->toUtf8();
    const QJsonObject state = QJsonDocument::fromJson(json, &error).object();
    const QString pull = Tr::tr("Name the file that \"terraform state pull\" prints.");
    if (error.error != QJsonParseError::NoError) {
        return Diagnostic::error("invalid-state", Tr::tr("This is not JSON: %1.").arg(error.errorString()),
                                 pull, {path, int(json.left(error.offset).count('\n')) + 1, 1});
    }
    if (state.contains("encrypted_data"))
        return Diagnostic::error("invalid-state", Tr::tr("This state is encrypted."), pull, {path});
    if (state["backend"].isObject())
        return Diagnostic::error("invalid-state", Tr::tr("This file only says where the state is kept."),
                                 pull, {path});
    if (state["version"] == 3)
        return readVersion3(state);
    if (state["version"] == 4)
        return readVersion4(state);
    return Diagnostic::error("invalid-state", Tr::tr("This is no Terraform state of version 3 or 4."), pull,
                             {path});
}

/// The addresses of the random values that a module puts under a secret's name, or into a sensitive output.
QSet<QString> drawnForSecrets(const Module &module)
{
    static const QRegularExpression assigned(
        R"((?<![\w-])([\w-]+)\\?["']?[ ]*[=:][ ]*\\?["']?(?:\$\{[ ]*)?(random_\w+\.[\w-]+))");
    static const QRegularExpression output(
        R"re(\boutput[ ]+"?([\w-]+)"?[ ]*\{[^{}]{0,500}?\bvalue[ ]*=[ ]*(?:"\$\{)?(random_\w+\.[\w-]+))re");
    QSet<QString> files;
    for (const Declared &block : module.blocks)
        files += block.item.place.file;
    for (const Item *item : module.byName)
        files += item->place.file;
    QSet<QString> addresses;
    for (const QString &file : std::as_const(files)) {
        const Result<QByteArray> bytes = readUserFile(file);
        const QString text = bytes ? QString::fromUtf8(*bytes) : QString();
        for (const QRegularExpressionMatch &match : assigned.globalMatch(text)) {
            if (namesSecret(match.captured(1)))
                addresses += match.captured(2);
        }
        for (const QRegularExpressionMatch &match : output.globalMatch(text)) {
            const Item *declared = module.byName.value("output." + match.captured(1));
            if (namesSecret(match.captured(1)) || (declared && declared->find("sensitive")))
                addresses += match.captured(2);
        }
    }
    return addresses;
}

/// Before there was `random_password`, this was the way to draw one. What is drawn for a name has no signs.
bool drawsSigns(const QJsonObject &attributes)
{
    static const QRegularExpression harmless(R"(\A[\w.-]+\z)");
    return attributes["special"].toVariant().toBool()
           && !harmless.match(attributes["override_special"].toString()).hasMatch();
}

class Taker {
public:
    Taker(Project &project, QString path) : m_project(project), m_place{std::move(path)} {}

    void take(const StoredObject &object)
    {
        QList<std::pair<Module *, Declared *>> way;
        Module *module = &m_project.root();
        for (const Position &step : object.path) {
            Declared *block = module ? module->byAddress.value(step.address) : nullptr;
            if (!block || block->isLeftOut() || object.isDeposed || !fits(*block, step))
                return leaveOut(
                    object,
                    Tr::tr(
                        "It is in the state, but the file has nothing for it. It stays in the cloud as it is."));
            way.append({module, block});
            module = block->callee;
        }
        Declared &block = *way.last().second;
        if (!block.type || (block.type->kind.isEmpty() && block.held.isEmpty())
            || block.isA("kubernetes_cluster"))
            return;
        if (object.isTainted) {
            m_project.warn(
                "tainted",
                Tr::tr("Terraform would have replaced %1, whose making failed.").arg(object.address()),
                block.provisionKey == block.key
                    ? Tr::tr("Its steps run again.")
                    : Tr::tr("It is taken as it is. Use --replace for a new one."),
                m_place);
            if (block.provisionKey == block.key)
                return;
        }
        block.keepsSecret = block.keepsSecret || isSecret(*way.last().first, block, object.attributes);
        const QString value = valueOf(block, object.attributes);
        if (block.held.isEmpty())
            block.stored = object.attributes;
        block.held += value;
        keepWhatIsDrawn(block);
        const Kind *kind = findResourceKind(block.type->kind);
        const bool goesAlong = kind && (kind->stateless || kind->isLink()) && block.provisionKey.isEmpty();
        const bool isWrittenInPlace = way.size() == 1 && block.repeat == Declared::Repeat::Once;
        if (!goesAlong && !isWrittenInPlace && !block.mergedInto && !block.keepsSecret)
            list(way, object, value);
    }

    void finish()
    {
        if (m_listed.isNull())
            return;
        m_listed.comment =
            Tr::tr("What Terraform built. Once that is applied, this and each \"adopt\" can go.");
        m_project.root().file->locals.set(m_project.root().takenOver.mid(6), m_listed);
    }

private:
    static bool fits(const Declared &block, const Position &step)
    {
        return step.member ? block.repeat != Declared::Repeat::Once || step.member == u"0"
                           : block.repeat != Declared::Repeat::ForEach;
    }

    bool isSecret(const Module &module, const Declared &block, const QJsonObject &attributes)
    {
        if (!block.typeName.startsWith(u"random_"))
            return false;
        if (!m_drawnForSecrets.contains(&module))
            m_drawnForSecrets[&module] = drawnForSecrets(module);
        return block.typeName == u"random_password" || namesSecret(block.item.labels.last())
               || drawsSigns(attributes) || m_drawnForSecrets[&module].contains(block.address);
    }

    static QString valueOf(const Declared &block, const QJsonObject &attributes)
    {
        if (block.keepsSecret)
            return "kept";
        if (block.typeName == u"tls_private_key")
            return attributes["public_key_openssh"].toString().trimmed();
        if (block.typeName == u"openstack_lb_member_v2")
            return attributes["pool_id"].toString() + '/' + attributes["id"].toString();
        if (block.typeName == u"openstack_lb_l7rule_v2")
            return attributes["l7policy_id"].toString() + '/' + attributes["id"].toString();
        // A local file's ID is a hash of its content, which may be a secret.
        if (block.isA("local_file"))
            return "written";
        for (const char *key : {"hex", "result"}) {
            if (block.typeName.startsWith(u"random_") && attributes.contains(QLatin1String(key)))
                return attributes[QLatin1String(key)].toVariant().toString();
        }
        return attributes["id"].toString();
    }

    /// What was drawn or generated must stay, and secrets among it must come from the user.
    static void keepWhatIsDrawn(Declared &block)
    {
        if (block.keepsSecret) {
            block.type = &keptValueType();
        } else if (block.typeName == u"tls_private_key") {
            block.attributes = {{"private_key_pem", {}}, {"private_key_openssh", {}}};
            if (!block.mergedInto) {
                block.type = &keptValueType();
                block.attributes["public_key_openssh"] = "@";
            }
        } else if (block.isA("keypair")) {
            block.attributes["private_key"] = QString();
        } else if (block.isA("application_credential")) {
            block.attributes["secret"] = QString();
        }
    }

    void list(const QList<std::pair<Module *, Declared *>> &way, const StoredObject &object,
              const QString &value)
    {
        Node *entry = &m_listed;
        for (qsizetype depth = 0; depth < way.size(); ++depth) {
            const auto &[module, block] = way[depth];
            nameList(*module);
            if (block->callee)
                block->held += value;
            entry = &(*entry)[block->key];
            if (block->repeat != Declared::Repeat::Once)
                entry = &(*entry)[escapedTemplate(object.path[depth].member.value_or("0"))];
        }
        entry->form = Node::Form::Text;
        entry->text = value;
    }

    static void nameList(Module &module)
    {
        if (!module.takenOver.isEmpty())
            return;
        QStringList taken = module.keys;
        for (const Item &variable : module.variables)
            taken += variable.name;
        const QString key = freeKey("taken_over", taken);
        module.takenOver = (module.isRoot() ? "local." : "var.") + key;
        if (!module.isRoot()) {
            module.file->variables.set(
                key, Node::map({{"description", Node::literal(Tr::tr("The IDs of what Terraform built."))},
                                {"default", Node::map()}}));
        }
    }

    void leaveOut(const StoredObject &object, const QString &why)
    {
        m_project.draft.leaveOut(m_project.root().file->resources, {object.address(), why, m_place});
    }

    Project &m_project;
    SourceLocation m_place;
    Node m_listed;
    QHash<const Module *, QSet<QString>> m_drawnForSecrets;
};

} // namespace

Status takeOver(Project &project, const QString &statePath)
{
    const Result<QList<StoredObject>> objects = readState(statePath);
    if (!objects)
        return objects.diagnostics();
    if (objects->isEmpty()) {
        return Diagnostic::error(
            "invalid-state", Tr::tr("This state lists no object, so all would be built anew."),
            Tr::tr("Check the workspace that it is from, or import without a state."), {statePath});
    }
    if (objects->size() > limits::objects) {
        return Diagnostic::error("too-many-objects",
                                 Tr::tr("The state has more than %1 objects.").arg(limits::objects),
                                 Tr::tr("Split it up."), {statePath});
    }
    Taker taker(project, statePath);
    for (const StoredObject &object : *objects)
        taker.take(object);
    taker.finish();
    project.warn("two-owners", Tr::tr("Terraform's state still lists these objects."),
                 Tr::tr("Run no \"terraform apply\" or \"destroy\" with it from now on."), {statePath});
    return Done{};
}

} // namespace sw::convert::terraform
