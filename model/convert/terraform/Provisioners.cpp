#include "model/Translation.h"
#include "model/convert/terraform/Connection.h"

#include <QDir>

namespace sw::convert::terraform {
namespace {

using Step = QList<std::pair<QString, Code>>;

QString shellWord(QString text)
{
    return '\'' + text.replace('\'', "'\\''") + '\'';
}

/// Terraform goes on after a command that fails, unless the script says otherwise. We stop.
Code asLenient(const Code &commands, bool isSeveral)
{
    const bool choosesItself =
        commands.embedded(false).startsWith(u"set -") || commands.embedded(false).startsWith(u"#!");
    return isSeveral && !choosesItself ? Code::joined({Code::of("set +e\n"), commands}) : commands;
}

QList<Step> remoteSteps(Arguments &given)
{
    if (given.has("script"))
        return {{{"script", given.takePath("script", true)}}};
    if (const syntax::Node *scripts = given.takeSyntax("scripts")) {
        const auto *list = unwrapped(*scripts).as<syntax::Tuple>();
        if (!list)
            throw Untranslatable{Tr::tr("The list of scripts is computed. Write a step for each.")};
        QList<Step> steps;
        for (const syntax::Node *script : list->items)
            steps += Step{{"script", given.translator().path(*script, true)}};
        return steps;
    }
    const syntax::Node *written = given.takeSyntax("inline");
    const Code lines = written ? given.translator().translate(*written) : Code::list({});
    if (lines.items.empty())
        return {{{"run", asLenient(Code::call("join",
                                              {Code::of("\n"), Code::call("flatten", {Code::list({lines})})}),
                                   true)}}};
    given.translator().project().keepComments(*lines.form);
    std::vector<Code> parts;
    for (const Code &line : lines.items) {
        parts.push_back(line);
        if (lines.items.size() > 1)
            parts.push_back(Code::of("\n"));
    }
    const Code script = Code::joined(parts);
    return {{{"run", asLenient(script, script.embedded(false).trimmed().contains('\n'))}}};
}

Step localStep(BlockWriter &writer, Arguments &given)
{
    const syntax::Node *written = given.takeSyntax("command");
    if (!written)
        throw Untranslatable{Tr::tr("It has no command.")};
    Code command = given.translator().translate(*written);
    Code environment = given.take("environment");
    given.skip({"quiet"});
    Step added;
    if (const Code interpreter = given.take("interpreter"); !interpreter.isNull()) {
        if (!interpreter.constant)
            throw Untranslatable{Tr::tr("Its interpreter is computed.")};
        QStringList words;
        for (const Value &word : interpreter.constant->asList())
            words += shellWord(word.asString());
        added.append({"COMMAND", std::exchange(command, Code::of(words.join(' ') + " \"$COMMAND\""))});
    }
    command = asLenient(command, command.embedded(false).trimmed().contains('\n'));
    if (const Code folder = given.take("working_dir"); !folder.isNull()) {
        added.append({"WORKING_DIR", folder});
        command = Code::joined({Code::of("cd \"$WORKING_DIR\"\n"), command});
    }
    const QString start = writer.project.draft.stack().pathTo(writer.project.root().folder);
    if (start != u".")
        command = Code::joined({Code::of("cd " + shellWord(start) + '\n'), command});
    if (!added.isEmpty())
        environment = environment.isNull() ? Code::record(added)
                                           : Code::call("merge", {environment, Code::record(added)});
    return {{"local", command}, {"env", environment}};
}

Step uploadStep(BlockWriter &writer, Arguments &given)
{
    const Code from = given.takePath("source", false);
    Code to = given.take("destination");
    // Terraform puts a folder inside the destination, unless its name ends in a slash. We copy what it holds.
    const QString source = from.constant.value_or(Value()).asString();
    const QFileInfo found(QFileInfo(writer.module.file->path).dir().filePath(source));
    const bool isFolder = QFileInfo(QDir::cleanPath(found.filePath())).isDir();
    if (!source.isEmpty() && !source.endsWith('/') && isFolder)
        to = Code::joined({to, Code::of((to.embedded(false).endsWith('/') ? "" : "/") + found.fileName())});
    return {{"upload", Code::record({{"from", from}, {"content", given.take("content")}, {"to", to}})}};
}

void addTriggers(BlockWriter &writer)
{
    if (writer.block.provisionKey != writer.block.key) {
        // A server's steps run again by themselves when it is replaced.
        if (!writer.block.isA("server") && !writer.block.isLocal())
            writer.set("triggers", Code::record({{"id", Code::tight(writer.self().text + ".id")}}));
        return;
    }
    const bool isData = writer.block.typeName == u"terraform_data";
    const QString name = isData ? "triggers_replace" : "triggers";
    const Code triggers = writer.arguments.take(name);
    writer.set("triggers", triggers);
    // A resource cannot read itself here, so its steps get the values.
    writer.translator().bind("self." + name, triggers);
    if (isData) {
        const Code input = writer.arguments.take("input");
        writer.translator().bind("self.input", input);
        writer.translator().bind("self.output", input);
    }
}

class StepWriter {
public:
    explicit StepWriter(BlockWriter &writer)
        : m_writer(writer), m_shared(writer.arguments.takeBlocks("connection"))
    {
    }

    void add(Arguments &given)
    {
        const QString sort = given.block().labels.value(0);
        QList<Step> steps;
        if (sort == u"local-exec")
            steps = {localStep(m_writer, given)};
        else if (sort == u"remote-exec")
            steps = remoteSteps(given);
        else if (sort == u"file")
            steps = {uploadStep(m_writer, given)};
        else
            throw Untranslatable{Tr::tr("There is no step for the provisioner \"%1\".").arg(sort)};
        const bool onDestroy = wordOf(given.takeSyntax("when")) == u"destroy";
        const bool continues = wordOf(given.takeSyntax("on_failure")) == u"continue";
        const QString comment = std::exchange(m_writer.project.comments, {});
        if (sort != u"local-exec")
            connect(given);
        given.skip({"connection"});
        given.finish();
        for (Step &step : steps) {
            step.append({"on_failure", continues ? Code::of("continue") : Code::null()});
            Node &written = (onDestroy ? onDestroySteps : createSteps).append(Code::record(step).node());
            written.comment = &step == &steps.first() ? comment : QString();
            written.origin = given.block().place;
        }
    }

    std::optional<Code> machine;
    Node createSteps;
    Node onDestroySteps;

private:
    void connect(Arguments &given)
    {
        // A provisioner's own connection adds to the resource's.
        Item merged = m_shared.empty() ? Item{.place = given.block().place} : m_shared.front().block();
        for (const Arguments &own : given.takeBlocks("connection")) {
            std::erase_if(merged.body, [&](const Item &item) { return own.has(item.name); });
            merged.body.insert(merged.body.end(), own.block().body.begin(), own.block().body.end());
        }
        const auto arguments = [&] {
            return Arguments(m_writer.translator(), merged, m_writer.block.address + ".connection",
                             m_writer.resource);
        };
        Arguments probe = arguments();
        const QString target = probe.take("host").text + ' ' + probe.take("user").text;
        m_writer.project.comments.clear();
        if (machine && target != m_target)
            throw Untranslatable{
                Tr::tr("It logs in elsewhere than the one before it. Give it a provision of its own.")};
        if (Arguments connection = arguments(); !machine)
            machine = machineFor(m_writer, connection);
        m_target = target;
    }

    BlockWriter &m_writer;
    std::list<Arguments> m_shared;
    QString m_target;
};

} // namespace

void writeSteps(BlockWriter &writer)
{
    writer.resource["hosts"];
    addTriggers(writer);
    StepWriter steps(writer);
    for (Arguments &provisioner : writer.arguments.takeBlocks("provisioner", 1)) {
        try {
            steps.add(provisioner);
        } catch (const Untranslatable &failure) {
            writer.project.draft.leaveOut(writer.resource, {writer.block.address + ".provisioner",
                                                            failure.why, provisioner.block().place});
        }
    }
    writer.project.put(writer.resource, "hosts",
                       Code::list({steps.machine ? *steps.machine : thisMachine(writer)}));
    if (!steps.createSteps.isNull() || steps.onDestroySteps.isNull())
        writer.resource.set("steps", steps.createSteps.isNull() ? Node::list() : steps.createSteps);
    if (!steps.onDestroySteps.isNull())
        writer.resource.set("on_destroy", steps.onDestroySteps);
}

} // namespace sw::convert::terraform
