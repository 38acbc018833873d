#include "model/Translation.h"
#include "model/stack/Address.h"
#include "model/stack/ModuleFile.h"

#include <QCryptographicHash>
#include <QDir>

#include <algorithm>

namespace sw {
namespace {

/// Where an input's type takes a resource, a bare word is a reference.
TemplatePtr compileInput(DocumentReader &reader, const YamlPtr &node, const VariableType &type)
{
    static const Field reference{.type = FieldType::Reference};
    if (!type.takesResources())
        return reader.compile(node);
    if (!type.kind.isEmpty())
        return reader.compile(node, &reference);
    const bool isList = type.base == VariableType::Base::List;
    if (isList && !node->isSequence())
        return compileInput(reader, node, type.parts.front());
    Template whole = *reader.compile(node);
    for (qsizetype index = 0; isList && index < whole.items.size(); ++index)
        whole.items[index] = compileInput(reader, node->items[index], type.parts.front());
    for (TemplateEntry &entry : whole.entries) {
        const auto part = type.base == VariableType::Base::Map
                              ? type.parts.begin()
                              : std::ranges::find(type.parts, entry.name, &VariableType::name);
        if (part != type.parts.end())
            entry.value = compileInput(reader, node->find(entry.name), *part);
    }
    return std::make_shared<const Template>(std::move(whole));
}

class ModuleReader {
public:
    ModuleReader(DocumentReader &reader, const UnsavedFiles &unsaved, Stack &stack)
        : m_reader(reader), m_unsaved(unsaved), m_stack(stack),
          m_open{QFileInfo(stack.file).canonicalFilePath()}
    {
    }

    void add(const FileContents &contents, int module)
    {
        const YamlPtr resources = contents.root->find("resources");
        QHash<QString, YamlPtr> entries;
        for (const YamlEntry &entry : resources ? resources->entries : QList<YamlEntry>())
            entries[entry.key] = entry.value;
        for (Block block : contents.blocks) {
            // Files that use each other many times over can make any number.
            if (m_stack.blocks.size() > limits::objects)
                return;
            block.module = module;
            if (block.role == Block::Role::Module)
                bringIn(block, *entries[block.key]);
            else
                m_stack.blocks += block;
        }
    }

private:
    void bringIn(Block call, const YamlNode &node)
    {
        const YamlPtr source = node.find("source");
        const SourceLocation &place = source ? source->location : call.location;
        const Result<QString> file = moduleFileOf(source ? source->text : QString(), call.location.file);
        report(file.diagnostics(), place);
        const std::optional<FileContents> contents = file ? load(*file, place) : std::nullopt;
        if (!contents) {
            m_stack.blocks += call;
            return;
        }
        call.callee = int(m_stack.modules.size());
        m_stack.modules += moduleFor(call, *file, *contents);
        m_stack.blocks += call;
        addInputs(call, node.find("inputs"), contents->variables);
        m_open += QFileInfo(*file).canonicalFilePath();
        add(*contents, call.callee);
        m_open.removeLast();
    }

    Module moduleFor(const Block &call, const QString &file, const FileContents &contents) const
    {
        const QString folder =
            QFileInfo(m_stack.file).absoluteDir().relativeFilePath(QFileInfo(file).absolutePath());
        Module module{.path = qualified(m_stack.modules.value(call.module).path, call.key),
                      .parent = call.module,
                      .file = file,
                      .folder = folder == "." ? QString() : folder};
        for (const Block &block : contents.blocks) {
            if (block.role == Block::Role::Output)
                module.outputs += block.key;
        }
        return module;
    }

    std::optional<FileContents> load(const QString &file, const SourceLocation &place)
    {
        const QString canonical = QFileInfo(file).canonicalFilePath();
        if (const qsizetype first = m_open.indexOf(canonical); first >= 0 && !canonical.isEmpty()) {
            QStringList names;
            for (const QString &open : m_open.mid(first) + QStringList{canonical})
                names += QFileInfo(open).fileName();
            m_reader.error("recursive-module",
                           Tr::tr("A module cannot hold itself: %1.").arg(names.join(" -> ")),
                           Tr::tr("Move what they share into a module of its own."), place);
            return std::nullopt;
        }
        if (m_open.size() > limits::moduleDepth) {
            m_reader.error("modules-too-deep",
                           Tr::tr("Modules are nested more than %1 deep here.").arg(limits::moduleDepth),
                           Tr::tr("Use the inner module from a file further out."), place);
            return std::nullopt;
        }
        if (const auto known = m_files.constFind(file); known != m_files.cend())
            return *known;
        if (!m_stack.moduleFiles.contains(file))
            m_stack.moduleFiles += file;
        const Result<QByteArray> bytes = m_unsaved.contains(file) ? m_unsaved[file] : readUserFile(file);
        if (!bytes) {
            Diagnostics problems = bytes.diagnostics();
            if (problems.first().code == "file-not-found")
                problems.first().hint =
                    Tr::tr("Check the path, which is relative to the file that holds it.");
            report(problems, place);
            return std::nullopt;
        }
        m_stack.digest = QCryptographicHash::hash(m_stack.digest + *bytes, QCryptographicHash::Sha256);
        return m_files[file] = readModuleFile(m_reader, *bytes, file);
    }

    void addInputs(const Block &call, const YamlPtr &inputs, const QList<Variable> &variables)
    {
        const bool isWellFormed =
            m_reader.expectMap(inputs, "\"inputs\"", "inputs: {size: 3, network: app}") || !inputs;
        QStringList names;
        for (const Variable &variable : variables)
            names += variable.name;
        if (inputs && variables.isEmpty() && !inputs->entries.isEmpty()) {
            m_reader.error("unknown-key", Tr::tr("The module \"%1\" takes no inputs.").arg(call.key),
                           Tr::tr("Declare them under \"variables\" in its file, or check \"source\"."),
                           inputs->entries.first().keyLocation);
        } else if (inputs) {
            m_reader.checkKeys(*inputs, Tr::tr("the inputs of \"%1\"").arg(call.key), names);
        }
        for (const Variable &variable : variables) {
            const YamlPtr given = inputs ? inputs->find(variable.name) : nullptr;
            if (!given && !variable.fallback && isWellFormed) {
                m_reader.error(
                    "missing-input",
                    Tr::tr("The module \"%1\" needs the input \"%2\".").arg(call.key, variable.name),
                    Tr::tr("Add \"%1\" (%2) under \"inputs\". %3")
                        .arg(variable.name, variable.typeText, variable.description)
                        .trimmed(),
                    call.location);
            }
            Block block{.role = Block::Role::Input,
                        .key = variable.name,
                        .location = given ? given->location : call.location,
                        .body = given ? compileInput(m_reader, given, variable.type) : nullptr,
                        .module = call.callee,
                        .variable = std::make_shared<const Variable>(variable)};
            m_stack.blocks += block;
            block.role = Block::Role::Validation;
            block.body = nullptr;
            if (!variable.rules.isEmpty())
                m_stack.blocks += block;
        }
    }

    void report(const Diagnostics &problems, const SourceLocation &place)
    {
        for (const Diagnostic &problem : problems)
            m_reader.error(problem.code, problem.message, problem.hint, place);
    }

    DocumentReader &m_reader;
    const UnsavedFiles &m_unsaved;
    Stack &m_stack;
    QStringList m_open; ///< The files that lead to the one being read.
    QHash<QString, std::optional<FileContents>> m_files;
};

} // namespace

void addWithModules(DocumentReader &reader, const FileContents &own, const UnsavedFiles &unsaved,
                    Stack &stack)
{
    ModuleReader(reader, unsaved, stack).add(own, -1);
}

} // namespace sw
