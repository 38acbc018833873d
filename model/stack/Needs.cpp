#include "model/Translation.h"
#include "model/diagnostics/Suggestion.h"
#include "model/expressions/Syntax.h"
#include "model/stack/DocumentReader.h"

#include <QSet>

namespace sw {
namespace {

using Role = Block::Role;

/// Suggestions take time in proportion to the file, so a file full of mistakes gets only so many.
constexpr int mostSuggestions = 200;

/// What the expressions of one file can name, as indexes of blocks.
struct FileNames {
    int call = -1;
    QMap<QString, int> variables; ///< The stack's own have no block, and are -1.
    QMap<QString, int> validations;
    QMap<QString, int> locals;
    QMap<QString, int> resources; ///< And modules.
    QMap<QString, int> outputs;
    QMultiHash<QString, int> shorthands;
    QList<int> contents; ///< The resources and shorthands in it, at any depth.
};

/// One name in an expression, and where that stands.
struct NameUse {
    int block = 0;
    const FileNames &names; ///< For what a caller gives as an input, they are the caller's.
    const Reference &reference;
    const Template &at;
    QString option;
};

const syntax::Traversal *traversalFrom(const syntax::Node &node, qsizetype offset)
{
    const auto *traversal = node.as<syntax::Traversal>();
    if (traversal && traversal->source->as<syntax::Name>() && traversal->source->range.begin == offset)
        return traversal;
    for (const syntax::Node *child : node.children()) {
        if (const auto *found = traversalFrom(*child, offset))
            return found;
    }
    return nullptr;
}

/// "ip" in `pool.ip`, or in `pool[*].ip` for a group. Empty where any may be meant.
QString outputNamedBy(const NameUse &use, const Block &call)
{
    const auto *traversal = traversalFrom(*use.at.expression->tree().root, use.reference.offset);
    const qsizetype position = call.options.contains("count") || call.options.contains("for_each") ? 1 : 0;
    const syntax::Node *key =
        traversal && position < traversal->steps.size() ? traversal->steps[position].key : nullptr;
    const auto *literal = key ? key->as<syntax::Literal>() : nullptr;
    return literal ? literal->value.asString() : QString();
}

class NeedFinder {
public:
    NeedFinder(Stack &stack, Diagnostics &diagnostics)
        : m_modules(stack.modules), m_blocks(stack.blocks), m_diagnostics(diagnostics),
          m_files(stack.modules.size() + 1), m_needs(stack.blocks.size())
    {
        for (const Variable &variable : std::as_const(stack.variables))
            namesIn(-1).variables.insert(variable.name, -1);
        for (int index = 0; index < m_blocks.size(); ++index)
            declare(index);
    }

    QList<QList<int>> find()
    {
        for (int index = 0; index < m_blocks.size(); ++index)
            collect(index);
        const QList<QList<int>> direct = m_needs;
        for (const auto &[waiting, value] : std::as_const(m_awaitedValues))
            m_needs[waiting] += shorthandsBehind(value, direct);
        return m_needs;
    }

private:
    FileNames &namesIn(int module) { return m_files[module + 1]; }

    void declare(int index)
    {
        const Block &block = m_blocks[index];
        FileNames &names = namesIn(block.module);
        switch (block.role) {
        case Role::Name:
            m_name = index;
            break;
        case Role::Local:
            names.locals[block.key] = index;
            break;
        case Role::Module:
        case Role::Resource:
            names.resources[block.key] = index;
            break;
        case Role::Shorthand:
            names.shorthands.insert(block.key, index);
            break;
        case Role::Output:
            names.outputs[block.key] = index;
            break;
        case Role::Input:
            names.variables[block.key] = index;
            break;
        case Role::Validation:
            names.validations[block.key] = index;
            break;
        case Role::Cloud:
            break;
        }
        if (block.callee >= 0)
            namesIn(block.callee).call = index;
        if (block.role == Role::Resource || block.role == Role::Shorthand) {
            for (int module = block.module; module >= 0; module = m_modules[module].parent)
                namesIn(module).contents += index;
        }
    }

    void collect(int index)
    {
        Block &block = m_blocks[index];
        const FileNames &own = namesIn(block.module);
        if (own.call >= 0)
            m_needs[index] += own.call;
        if (block.role == Role::Input) {
            scan(index, namesIn(m_modules[block.module].parent), block.body, {});
            scanDeclaration(index, block.variable->fallback);
        } else if (block.role == Role::Validation) {
            m_needs[index] += own.variables[block.key];
            for (const VariableRule &rule : block.variable->rules)
                scanDeclaration(index, rule.condition);
        } else if (block.body && block.role == Role::Resource) {
            for (const TemplateEntry &entry : block.body->entries)
                scan(index, own, entry.value, entry.name);
        } else {
            scan(index, own, block.body, {});
        }
        for (auto option = block.options.cbegin(); option != block.options.cend(); ++option)
            scan(index, own, *option, option.key());
        block.localsUsed.removeDuplicates();
        block.inputsUsed.removeDuplicates();
        if (block.role == Role::Shorthand)
            m_needs[index] += own.resources[block.key];
        if (block.role == Role::Resource && m_name >= 0)
            m_needs[index] += m_name;
    }

    static void forEachName(const TemplatePtr &root,
                            const std::function<void(const Reference &, const Template &)> &visit)
    {
        if (!root)
            return;
        forEachExpression(*root, [&](const Template &at) {
            for (const Reference &reference : at.expression->references())
                visit(reference, at);
        });
    }

    void scan(int index, const FileNames &names, const TemplatePtr &root, const QString &option)
    {
        forEachName(root, [&](const Reference &reference, const Template &at) {
            follow({index, names, reference, at, option});
        });
    }

    /// A module's defaults and conditions see what a stack's do.
    void scanDeclaration(int index, const TemplatePtr &root)
    {
        Block &block = m_blocks[index];
        forEachName(root, [&](const Reference &reference, const Template &at) {
            if (reference.root == "var" && block.role == Role::Validation) {
                followVariable({index, namesIn(block.module), reference, at, {}});
            } else if (reference.root != "path") {
                report(
                    "unknown-reference",
                    Tr::tr("\"%1\" cannot be used where a variable is declared.").arg(reference.root),
                    Tr::tr(
                        "A default can use only \"path\", and a condition \"var\" too. Compute the rest in a local."),
                    reference);
                block.cyclic = true;
            }
        });
    }

    void follow(const NameUse &use)
    {
        const QString &root = use.reference.root;
        const int resource = use.names.resources.value(root, -1);
        const QString &text = use.at.expression->tree().text;
        if (resource >= 0 && m_blocks[resource].role == Role::Module) {
            followModule(use, resource);
        } else if (use.at.bareWord && text.section('"', 0, 0).contains('.')) {
            m_diagnostics += noSuchResource(text, use.at.location);
            m_blocks[use.block].cyclic = true;
        } else if (resource >= 0) {
            m_needs[use.block] += resource;
            if (use.option == "depends_on")
                m_needs[use.block] += use.names.shorthands.values(root);
        } else if (root == "var") {
            followVariable(use);
        } else if (root == "local") {
            followLocal(use);
        } else if (root == "count" || root == "each") {
            checkIteration(use);
        } else if (root == "stack") {
            if (m_name >= 0 && use.reference.attribute != "environment")
                m_needs[use.block] += m_name;
        } else if (root == "self") {
            checkSelf(use);
        } else if (root != "path") {
            reportUnknownRoot(use);
        }
    }

    void followModule(const NameUse &use, int call)
    {
        m_needs[use.block] += call;
        const int callee = m_blocks[call].callee;
        if (callee < 0)
            return;
        const FileNames &inside = namesIn(callee);
        const QString output = outputNamedBy(use, m_blocks[call]);
        if (output.isEmpty()) {
            m_needs[use.block] += inside.outputs.values();
            if (use.option == "depends_on")
                m_needs[use.block] += inside.contents;
        } else if (inside.outputs.contains(output)) {
            needValue(use, inside.outputs[output]);
        } else {
            report(
                "unknown-output",
                Tr::tr("The module \"%1\" has no output \"%2\".").arg(use.reference.root, output),
                inside.resources.contains(output)
                    ? Tr::tr(
                          "Only its outputs are seen from outside. Add \"%1: ${%1}\" under \"outputs\" in its file.")
                          .arg(output)
                    : guess(output, inside.outputs, "outputs"),
                use.reference);
            // It stays unknown, so that the mistake gives one error.
            m_modules[callee].outputs += output;
        }
    }

    void followVariable(const NameUse &use)
    {
        Block &block = m_blocks[use.block];
        const QString &named = use.reference.attribute;
        if (!named.isEmpty() && !use.names.variables.contains(named)) {
            report("unknown-variable", Tr::tr("There is no variable \"%1\".").arg(named),
                   guess(named, use.names.variables, "variables"), use.reference);
            block.usesUndeclaredVariable = true;
        } else if (use.names.call >= 0) {
            for (const QString &name : named.isEmpty() ? use.names.variables.keys() : QStringList{named}) {
                block.inputsUsed += name;
                needValue(use, use.names.variables[name]);
                if (block.role != Role::Validation && use.names.validations.contains(name))
                    m_needs[use.block] += use.names.validations[name];
            }
        }
    }

    void followLocal(const NameUse &use)
    {
        const QString &named = use.reference.attribute;
        if (named.isEmpty()) {
            report("unknown-local", Tr::tr("\"local\" cannot be used as a whole."),
                   Tr::tr("Name one local, as in local.my_key."), use.reference);
            return;
        }
        m_blocks[use.block].localsUsed += named;
        if (use.names.locals.contains(named)) {
            needValue(use, use.names.locals[named]);
        } else {
            report("unknown-local", Tr::tr("There is no local \"%1\".").arg(named),
                   guess(named, use.names.locals, "locals"), use.reference);
        }
    }

    void needValue(const NameUse &use, int value)
    {
        m_needs[use.block] += value;
        if (use.option == "depends_on" && m_blocks[value].module >= 0)
            m_awaitedValues += std::pair(use.block, value);
    }

    /// `depends_on` includes a resource's shorthands, also where it comes through inputs and outputs.
    QList<int> shorthandsBehind(int value, const QList<QList<int>> &needs)
    {
        QList<int> found;
        QSet<int> seen{value};
        for (QList<int> open{value}; !open.isEmpty();) {
            const int index = open.takeLast();
            const Block &block = m_blocks[index];
            if (block.role == Role::Resource)
                found += namesIn(block.module).shorthands.values(block.key);
            if (block.role != Role::Local && block.role != Role::Input && block.role != Role::Output)
                continue;
            for (const int need : needs[index]) {
                if (!seen.contains(need))
                    open += need;
                seen.insert(need);
            }
        }
        return found;
    }

    void checkIteration(const NameUse &use)
    {
        const Block &block = m_blocks[use.block];
        const QString &root = use.reference.root;
        const QString needed = root == "count" ? "count" : "for_each";
        int group = -1;
        if (block.role == Role::Input)
            group = namesIn(block.module).call;
        else if (block.role == Role::Resource || block.role == Role::Shorthand || block.role == Role::Module)
            group = use.names.resources[block.key];
        if (group < 0 || !m_blocks[group].options.contains(needed)) {
            const bool isCallers = use.names.call >= 0 && m_blocks[use.names.call].options.contains(needed);
            report("unknown-reference",
                   Tr::tr("\"%1\" has a meaning only in a resource with \"%2\".").arg(root, needed),
                   isCallers ? Tr::tr("A module does not see its caller's. Pass the value as an input.")
                             : Tr::tr("Add \"%1\" to the resource, or use a plain value.").arg(needed),
                   use.reference);
        } else if (use.option == needed || use.option == "enabled") {
            report("unknown-reference", Tr::tr("\"%1\" cannot be used in \"%2\".").arg(root, use.option),
                   Tr::tr("That key is decided once, for the whole group."), use.reference);
        }
    }

    void checkSelf(const NameUse &use)
    {
        const Kind *kind = m_blocks[use.block].kind;
        if (const Field *field = kind ? kind->field(use.option) : nullptr; !field || !field->perHost) {
            report("unknown-reference", Tr::tr("\"self\" has a meaning only in a provisioning step."),
                   Tr::tr("Use it directly under a provision's \"steps\" or \"on_destroy\", not in a local."),
                   use.reference);
        }
    }

    void reportUnknownRoot(const NameUse &use)
    {
        const QString &root = use.reference.root;
        const FileNames &names = use.names;
        QStringList hints;
        if (names.variables.contains(root) || names.locals.contains(root)) {
            hints +=
                Tr::tr("Did you mean ${%1.%2}?").arg(names.variables.contains(root) ? "var" : "local", root);
        } else if (names.call >= 0 && namesIn(m_blocks[names.call].module).resources.contains(root)) {
            hints += Tr::tr(
                "A module does not see its caller's resources. Declare a variable, and pass it as an input.");
        } else if (++m_suggestions <= mostSuggestions) {
            if (const QString match = closestMatch(root, names.resources.keys() + reservedRoots());
                !match.isEmpty())
                hints += Tr::tr("Did you mean \"%1\"?").arg(match);
        }

        if (use.at.bareWord)
            hints += Tr::tr("For something that is already in the cloud, write {existing: %1}.").arg(root);
        else if (const QString forShell = use.at.expression->shellHint(use.reference); !forShell.isEmpty())
            hints += forShell;
        if (hints.isEmpty())
            hints += Tr::tr("Use a resource's key, var.NAME or local.NAME. Text needs quotes inside ${...}.");
        report("unknown-reference", Tr::tr("\"%1\" is not a resource in this file.").arg(root),
               hints.join('\n'), use.reference);
    }

    QString guess(const QString &name, const QMap<QString, int> &known, const QString &section)
    {
        if (known.isEmpty() || ++m_suggestions > mostSuggestions)
            return Tr::tr("Declare it under \"%1\".").arg(section);
        return suggestion(name, known.keys());
    }

    void report(const QString &code, const QString &message, const QString &hint, const Reference &reference)
    {
        m_diagnostics += Diagnostic::error(code, message, hint, reference.location);
    }

    QList<Module> &m_modules;
    QList<Block> &m_blocks;
    Diagnostics &m_diagnostics;
    std::vector<FileNames> m_files; ///< The stack's own, then each module's.
    QList<QList<int>> m_needs;
    QList<std::pair<int, int>> m_awaitedValues; ///< A block, and a value that its `depends_on` names.
    int m_name = -1;
    int m_suggestions = 0;
};

} // namespace

QList<QList<int>> findNeeds(Stack &stack, Diagnostics &diagnostics)
{
    return NeedFinder(stack, diagnostics).find();
}

} // namespace sw
