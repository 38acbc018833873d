#include "model/convert/terraform/TerraformImport.h"

#include "model/Translation.h"
#include "model/convert/terraform/BlockWriter.h"

#include <QDir>

#include <algorithm>

namespace sw::convert::terraform {
namespace {

/// These give a login to the servers that they name, so those must be there first.
bool worksOnMachines(const Declared &block)
{
    return block.provisionKey == block.key || block.isA("docker_host") || block.isA("kubernetes_cluster");
}

class ModuleWriter {
public:
    ModuleWriter(Project &project, Module &module)
        : m_project(project), m_module(module), m_file(*module.file)
    {
    }

    void write()
    {
        noteNames();
        writeLocals();
        for (Declared &block : m_module.blocks) {
            if (!worksOnMachines(block))
                writeBlock(block, block.key, &BlockWriter::write);
        }
        for (Declared &block : m_module.blocks) {
            if (worksOnMachines(block))
                writeBlock(block, block.key, &BlockWriter::write);
            else if (!block.provisionKey.isEmpty() && m_file.resources.find(block.key))
                writeBlock(block, block.provisionKey, &BlockWriter::writeProvision);
        }
        writeOutputs();
        for (const Item &item : m_module.others)
            writeOther(item);
    }

private:
    void noteNames()
    {
        for (Declared &block : m_module.blocks) {
            const Item *name = block.item.find("name");
            if (!name || !name->value || block.isData || block.repeat != Declared::Repeat::Once)
                continue;
            try {
                block.givenName = Translator(m_project, m_module).quiet().translate(*name->value).text;
            } catch (const Untranslatable &) {
                block.givenName.clear();
            }
        }
    }

    void writeLocals()
    {
        Arguments given(Translator(m_project, m_module), {.body = m_module.locals}, "local", m_file.locals);
        for (const Item &local : m_module.locals) {
            const qsizetype marks = m_file.locals.marks.size();
            if (const Code value = given.take(local.name); marks == m_file.locals.marks.size())
                m_project.put(m_file.locals, local.name, value).title = "local." + local.name;
        }
    }

    void writeBlock(Declared &block, const QString &key, void (BlockWriter::*job)())
    {
        try {
            if (block.isLeftOut())
                throw Untranslatable{block.whyLeftOut};
            if (!block.mergedInto) {
                BlockWriter writer(m_project, m_module, block, key);
                (writer.*job)();
            } else if (block.held.isEmpty()) {
                m_project.warn(
                    "key-differs",
                    Tr::tr("%1 is now the generated key of its pair: Ed25519, in OpenSSH's format.")
                        .arg(block.address),
                    Tr::tr("That suits SSH. For a certificate, make the key elsewhere."), block.item.place);
            }
        } catch (const Untranslatable &failure) {
            m_project.comments.clear();
            m_project.draft.leaveOut(m_file.resources, {block.address, failure.why, block.item.place});
        }
    }

    void writeOutputs()
    {
        for (const Item &item : m_module.outputs) {
            // Nobody should have to give a variable just to see it again.
            const Translator translator(m_project, m_module);
            Arguments given(m_module.isRoot() ? translator.quiet() : translator, item, "output." + item.name,
                            m_file.outputs);
            const qsizetype marks = m_file.outputs.marks.size();
            const Code value = given.take("value");
            if (marks != m_file.outputs.marks.size())
                continue;
            Node output = Node::map({{"value", value.node()}});
            if (const Code description = given.take("description");
                description.constant && !description.isNull())
                output.set("description", description.node());
            if (const Code sensitive = given.take("sensitive"); sensitive.is(true) || sensitive.is("true"))
                output.set("sensitive", Node::flag(true));
            // Nothing waits for the stack's own outputs.
            if (m_module.isRoot())
                given.skip({"depends_on"});
            given.finish();
            if (output.members.size() == 1 && !value.node().isMap())
                output = value.node();
            output.comment = joinedComments(item.comment, std::exchange(m_project.comments, {}));
            output.origin = item.place;
            output.title = "output." + item.name;
            m_file.outputs.set(item.name, output);
        }
    }

    void writeOther(const Item &item)
    {
        if (item.name == u"provider") {
            if (item.labels.first() == u"openstack")
                writeProvider(item);
        } else if (item.name == u"terraform") {
            if (item.find("backend") || item.find("cloud")) {
                m_project.warn(
                    "state-is-local",
                    Tr::tr("The stack keeps its state beside its file, not in this backend."),
                    Tr::tr(
                        "To take over what is built, pass the result of \"terraform state pull\" to --state."),
                    item.place);
            }
        } else if (item.name != u"moved") {
            m_project.draft.leaveOut(
                m_file.settings, {(QStringList{item.name} + item.labels).join('.'),
                                  item.name == u"import" ? Tr::tr("Give the resource \"adopt\" with this ID.")
                                                         : Tr::tr("There is no such block here."),
                                  item.place});
        }
    }

    void writeProvider(const Item &item)
    {
        static const QStringList ofNoConcern{"version", "alias", "max_retries", "enable_logging",
                                             "use_octavia"};
        Arguments given(Translator(m_project, m_module).quiet(), item, "provider.openstack", m_file.settings);
        given.skip(ofNoConcern);
        if (m_module.isRoot() && !item.find("alias") && given.has("cloud"))
            m_project.put(m_file.settings, "cloud", unlessBlank(given.take("cloud")));
        if (item.find("alias"))
            given.skip({"region"});
        m_project.comments.clear();
        if (const QStringList rest = given.remaining(); !rest.isEmpty()) {
            m_project.warn(
                "login-not-copied",
                Tr::tr("A stack file holds no login, so these are not copied: %1.").arg(rest.join(", ")),
                Tr::tr("Put them into clouds.yaml, and name that cloud with --cloud."), item.place);
        }
    }

    Project &m_project;
    Module &m_module;
    DraftFile &m_file;
};

void passVariablesDown(Module &module)
{
    for (const auto &[caller, call] : std::as_const(module.callers)) {
        Node *written = caller->file->resources.find(call->key);
        for (const QString &name : written ? module.passedDown : QStringList())
            (*written)["inputs"].set(name, Node::expression("var." + name));
    }
}

/// Two stacks in a project cannot share a name, and many folders are called "terraform".
QString stackNameFor(const QString &folder)
{
    static const QStringList generic{"terraform", "tofu", "opentofu", "tf", "openstack", "infra"};
    QStringList names = QDir(folder).absolutePath().split('/', Qt::SkipEmptyParts);
    while (names.size() > 1 && generic.contains(names.last(), Qt::CaseInsensitive))
        names.removeLast();
    return names.value(names.size() - 1);
}

/// Takes the default from each of these variables, and returns the others whose default is null or empty.
QStringList makeRequired(Project &project, const QStringList &names)
{
    QStringList blank;
    for (Item &variable : project.root().variables) {
        const auto fallback = std::ranges::find(variable.body, "default", &Item::name);
        const syntax::Node *given = fallback != variable.body.end() ? fallback->value : nullptr;
        const auto *literal = given ? given->as<syntax::Literal>() : nullptr;
        const bool holdsNothing = given && (given->as<syntax::Tuple>() || given->as<syntax::Object>())
                                  && given->children().isEmpty();
        if (names.contains(variable.name)) {
            variable.body.erase(fallback);
            project.warn(
                "variable-required",
                Tr::tr("The variable \"%1\" has lost its empty default, with which nothing could be built.")
                    .arg(variable.name),
                Tr::tr("Give it a value."), variable.place);
        } else if (holdsNothing || (literal && (literal->value.isNull() || literal->value == ""))) {
            blank += variable.name;
        }
    }
    return blank;
}

Result<Conversion> convertWith(const TerraformSource &source, const QString &outPath,
                               const QStringList &required, QStringList *blank = nullptr)
{
    Project project(outPath, stackNameFor(source.folder));
    if (const Status loaded = loadModules(project, QDir::cleanPath(source.folder)); !loaded)
        return loaded.diagnostics();
    if (const Status loaded = loadValues(project); !loaded)
        return loaded.diagnostics();
    if (const QStringList others = makeRequired(project, required); blank)
        *blank = others;
    for (Module &module : project.modules)
        nameBlocks(module);
    if (const Status taken = source.statePath.isEmpty() ? Done{} : takeOver(project, source.statePath);
        !taken)
        return taken.diagnostics();
    for (Module &module : project.modules)
        ModuleWriter(project, module).write();
    for (Module &module : project.modules)
        writeVariables(project, module);
    for (Module &module : project.modules)
        passVariablesDown(module);
    return project.draft.finish();
}

} // namespace
} // namespace sw::convert::terraform

namespace sw::convert {

/// Authors write `default = ""` for what must be given. Validating with that would cost whole resources, so
/// the fewest such variables that prevent it become required.
Result<Conversion> importTerraform(const TerraformSource &source, const QString &outPath)
{
    constexpr int mostResourcesToRetry = 20'000;
    QStringList required;
    const Result<Conversion> plain = terraform::convertWith(source, outPath, {}, &required);
    if (!plain || plain->skipped.isEmpty() || required.isEmpty()
        || required.size() * (plain->converted + plain->skipped.size()) > mostResourcesToRetry)
        return plain;
    Result<Conversion> best = terraform::convertWith(source, outPath, required);
    if (!best || best->skipped.size() >= plain->skipped.size())
        return plain;
    for (qsizetype width = required.size() / 2; width > 0; width /= 2) {
        for (qsizetype end = required.size(); end > 0; end -= width) {
            const QStringList fewer = required.first(std::max<qsizetype>(end - width, 0)) + required.mid(end);
            const Result<Conversion> tried = terraform::convertWith(source, outPath, fewer);
            if (tried && tried->skipped.size() <= best->skipped.size()) {
                best = tried;
                required = fewer;
            }
        }
    }
    return best;
}

} // namespace sw::convert
