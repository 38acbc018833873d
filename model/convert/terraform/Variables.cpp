#include "model/Translation.h"
#include "model/convert/terraform/Arguments.h"
#include "model/yaml/Yaml.h"

#include <QDir>

#include <algorithm>

namespace sw::convert::terraform {
namespace {

/// We have no sets or tuples: both are lists.
QString typeText(const Translator &translator, const syntax::Node &written)
{
    const syntax::Node &node = translator.project().reader.unquoted(written);
    if (const auto *attributes = node.as<syntax::Object>()) {
        QStringList entries;
        for (const auto &[key, value] : attributes->items)
            entries += wordOf(key) + " = " + typeText(translator, *value);
        return '{' + entries.join(", ") + '}';
    }
    const auto *call = node.as<syntax::Call>();
    QString name = call ? call->function->name : wordOf(&node);
    if (name == u"tuple")
        return "list(any)";
    if (name == u"set")
        name = "list";
    if (!call || call->arguments.isEmpty())
        return name == u"list" || name == u"map" ? name + "(any)" : name;
    const Code fallback =
        call->arguments.size() > 1 ? translator.translate(*call->arguments[1]) : Code::null();
    return name + '(' + typeText(translator, *call->arguments.first())
           + (fallback.isNull() ? QString() : ", " + fallback.text) + ')';
}

Node validationsOf(Arguments &variable)
{
    Node rules;
    for (Arguments &given : variable.takeBlocks("validation")) {
        const Code condition = given.take("condition");
        const Code message = given.take("error_message");
        given.finish();
        if (condition.isNull())
            continue;
        // A message is plain text here.
        const QString text = message.constant ? message.constant->asString() : message.embedded(false);
        rules
            .append(Node::map(
                {{"condition", condition.node()}, {"message", {.form = Node::Form::Template, .text = text}}}))
            .origin = given.block().place;
    }
    return rules;
}

bool isReadUnasked(const QString &file)
{
    const QString name = file.endsWith(u".json") ? file.chopped(5) : file;
    return name == u"terraform.tfvars" || name.endsWith(u".auto.tfvars");
}

void setDefault(Item &variable, Item value)
{
    std::erase_if(variable.body, [](const Item &item) { return item.name == u"default"; });
    value.name = "default";
    variable.body.push_back(value);
}

} // namespace

Status loadValues(Project &project)
{
    Module &root = project.root();
    QStringList files =
        QDir(root.folder)
            .entryList({"*.tfvars", "*.tfvars.json"}, QDir::Files | QDir::CaseSensitive, QDir::Name);
    std::ranges::stable_sort(files, {},
                             [](const QString &file) { return !file.startsWith(u"terraform.tfvars"); });
    for (const QString &file : std::as_const(files)) {
        const QString path = QDir::cleanPath(root.folder + '/' + file);
        const Result<QByteArray> bytes = readUserFile(path);
        const Result<Item> values = bytes ? project.reader.read(*bytes, path) : bytes.diagnostics();
        if (!values && isReadUnasked(file))
            return values.diagnostics();
        if (!values) {
            const Diagnostic &problem = values.diagnostics().first();
            project.draft.leaveOut(root.file->settings, {file, problem.message, problem.location});
            continue;
        }
        Item known{.name = file, .place = values->place, .comment = values->comment};
        for (const Item &value : values->body) {
            const auto variable = std::ranges::find(root.variables, value.name, &Item::name);
            if (variable == root.variables.end()) {
                project.warn(
                    "unknown-variable",
                    Tr::tr("No variable \"%1\" is declared, so its value is not used.").arg(value.name),
                    Tr::tr("Terraform does not use it either."), value.place);
            } else if (isReadUnasked(file)) {
                setDefault(*variable, value);
            } else {
                known.body.push_back(value);
            }
        }
        if (known.body.empty())
            continue;
        Node &environment = root.file->environments[freeKey(file.section(".tfvars", 0, 0))];
        Arguments given(Translator(project, root).quiet(), known, file, environment);
        for (const QString &name : given.remaining())
            project.put(environment["variables"], name, given.take(name));
    }
    return Done{};
}

void writeVariables(Project &project, Module &module)
{
    Node added = std::exchange(module.file->variables, {});
    for (const Item &item : module.variables) {
        Node variable = Node::map();
        variable.origin = item.place;
        variable.title = "var." + item.name;
        Arguments given(Translator(project, module).guarded(), item, variable.title, variable);
        const auto carry = [&](const QString &key, const Code &value) {
            if (!value.isNull())
                project.put(variable, key, value);
        };
        carry("type", given.takeWith("type", [&](const syntax::Node &type) {
            return Code::of(typeText(given.translator(), type));
        }));
        const Code description = given.take("description");
        if (description.constant && description.constant->isString())
            project.put(variable, "description", description).form = Node::Form::Template;
        const Code fallback = given.take("default");
        if (module.isRoot() && project.missingDefaults.contains(item.name))
            variable.marks += Tr::tr("Its default was %1, which is not there.").arg(fallback.text);
        else if (given.has("default"))
            project.put(variable, "default", fallback);
        if (const Code sensitive = given.take("sensitive"); !sensitive.is(false))
            carry("sensitive", sensitive);
        if (given.take("nullable").is(false) && given.has("default") && !module.isRoot()) {
            project.warn(
                "null-stays",
                Tr::tr("Here a null for \"%1\" stays null, and does not become its default.").arg(item.name),
                Tr::tr("Leave the input out to get the default."), item.place);
        }
        if (const Node rules = validationsOf(given); !rules.isNull())
            variable.set("validation", rules);
        given.finish();
        variable.comment = joinedComments(item.comment, std::exchange(project.comments, {}));
        module.file->variables.set(item.name, variable);
    }
    for (const Node &variable : added.members)
        module.file->variables.set(variable.key, variable);
}

} // namespace sw::convert::terraform
