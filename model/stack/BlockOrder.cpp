#include "model/Translation.h"
#include "model/diagnostics/Suggestion.h"
#include "model/stack/DocumentReader.h"

#include <algorithm>

namespace sw {
namespace {

/// Suggestions take time in proportion to the file, so a file full of mistakes gets only so many.
constexpr int mostSuggestions = 200;

class BlockSorter {
public:
    BlockSorter(Stack &stack, Diagnostics &diagnostics) : m_blocks(stack.blocks), m_diagnostics(diagnostics)
    {
        for (const Variable &variable : std::as_const(stack.variables))
            m_variables.insert(variable.name, 0);
        for (int index = 0; index < m_blocks.size(); ++index) {
            const Block &block = m_blocks[index];
            if (block.role == Block::Role::Local)
                m_locals[block.key] = index;
            else if (block.role == Block::Role::Resource)
                m_resources[block.key] = index;
            else if (block.role == Block::Role::Shorthand)
                m_shorthands.insert(block.key, index);
            else if (block.role == Block::Role::Name)
                m_name = index;
        }
    }

    void sort()
    {
        m_needs.resize(m_blocks.size());
        for (int index = 0; index < m_blocks.size(); ++index)
            collectNeeds(index);
        m_progress.assign(m_blocks.size(), Progress::New);
        for (int index = 0; index < m_blocks.size(); ++index)
            visit(index);
        QList<Block> sorted;
        for (const int index : std::as_const(m_order))
            sorted += m_blocks[index];
        m_blocks = sorted;
    }

private:
    enum class Progress { New, Open, Done };

    void collectNeeds(int index)
    {
        Block &block = m_blocks[index];
        const auto scan = [&](const TemplatePtr &root, const QString &option) {
            forEachExpression(*root, [&](const Template &at) {
                for (const Reference &reference : at.expression->references())
                    follow(index, reference, at, option);
            });
        };
        if (block.body && block.role == Block::Role::Resource) {
            for (const TemplateEntry &entry : block.body->entries)
                scan(entry.value, entry.name);
        } else if (block.body) {
            scan(block.body, {});
        }
        for (auto option = block.options.cbegin(); option != block.options.cend(); ++option)
            scan(*option, option.key());
        block.localsUsed.removeDuplicates();
        if (block.role == Block::Role::Shorthand)
            m_needs[index] += m_resources[block.key];
        if (block.role == Block::Role::Resource && m_name >= 0)
            m_needs[index] += m_name;
    }

    void follow(int index, const Reference &reference, const Template &at, const QString &option)
    {
        const QString &root = reference.root;
        if (m_resources.contains(root)) {
            m_needs[index] += m_resources[root];
            if (option == "depends_on")
                m_needs[index] += m_shorthands.values(root);
        } else if (root == "var") {
            if (!reference.attribute.isEmpty() && !m_variables.contains(reference.attribute)) {
                report("unknown-variable", Tr::tr("There is no variable \"%1\".").arg(reference.attribute),
                       guess(reference.attribute, m_variables, "variables"), reference);
                m_blocks[index].usesUndeclaredVariable = true;
            }
        } else if (root == "local") {
            followLocal(index, reference);
        } else if (root == "count" || root == "each") {
            checkIteration(m_blocks[index], reference, option);
        } else if (root == "stack") {
            if (m_name >= 0 && reference.attribute != "environment")
                m_needs[index] += m_name;
        } else if (root == "self") {
            const Kind *kind = m_blocks[index].kind;
            if (const Field *field = kind ? kind->field(option) : nullptr; !field || !field->perHost)
                report(
                    "unknown-reference", Tr::tr("\"self\" has a meaning only in a provisioning step."),
                    Tr::tr(
                        "Use it directly under a provision's \"steps\" or \"on_destroy\", not in a local."),
                    reference);
        } else if (root != "path") {
            reportUnknownRoot(reference, at);
        }
    }

    void followLocal(int index, const Reference &reference)
    {
        if (!reference.attribute.isEmpty() && !m_locals.contains(reference.attribute)) {
            report("unknown-local", Tr::tr("There is no local \"%1\".").arg(reference.attribute),
                   guess(reference.attribute, m_locals, "locals"), reference);
            m_blocks[index].localsUsed += reference.attribute;
        } else if (reference.attribute.isEmpty()) {
            report("unknown-local", Tr::tr("\"local\" cannot be used as a whole."),
                   Tr::tr("Name one local, as in local.my_key."), reference);
        } else {
            m_needs[index] += m_locals[reference.attribute];
            m_blocks[index].localsUsed += reference.attribute;
        }
    }

    void checkIteration(const Block &block, const Reference &reference, const QString &option)
    {
        const QString needed = reference.root == "count" ? "count" : "for_each";
        const bool isMember = block.role == Block::Role::Resource || block.role == Block::Role::Shorthand;
        if (!isMember || !m_blocks[m_resources[block.key]].options.contains(needed)) {
            report("unknown-reference",
                   Tr::tr("\"%1\" has a meaning only in a resource with \"%2\".").arg(reference.root, needed),
                   Tr::tr("Add \"%1\" to the resource, or use a plain value.").arg(needed), reference);
        } else if (option == needed || option == "enabled") {
            report("unknown-reference",
                   Tr::tr("\"%1\" cannot be used in \"%2\".").arg(reference.root, option),
                   Tr::tr("That key is decided once, for the whole group."), reference);
        }
    }

    void reportUnknownRoot(const Reference &reference, const Template &at)
    {
        const QString &root = reference.root;
        QStringList hints;
        if (m_variables.contains(root) || m_locals.contains(root)) {
            hints += Tr::tr("Did you mean ${%1.%2}?").arg(m_variables.contains(root) ? "var" : "local", root);
        } else if (++m_suggestions <= mostSuggestions) {
            if (const QString match = closestMatch(root, m_resources.keys() + reservedRoots());
                !match.isEmpty())
                hints += Tr::tr("Did you mean \"%1\"?").arg(match);
        }

        if (at.bareWord)
            hints += Tr::tr("For something that is already in the cloud, write {existing: %1}.").arg(root);
        else if (const QString forShell = at.expression->shellHint(reference); !forShell.isEmpty())
            hints += forShell;
        if (hints.isEmpty())
            hints += Tr::tr("Use a resource's key, var.NAME or local.NAME. Text needs quotes inside ${...}.");
        report("unknown-reference", Tr::tr("\"%1\" is not a resource in this file.").arg(root),
               hints.join('\n'), reference);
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

    /// Depth first, with a stack of its own: a chain may be as long as the file.
    void visit(int start)
    {
        if (m_progress[start] != Progress::New)
            return;
        QList<std::pair<int, qsizetype>> path{{start, 0}};
        m_progress[start] = Progress::Open;
        while (!path.isEmpty()) {
            auto &[index, nextNeed] = path.last();
            if (nextNeed == m_needs[index].size()) {
                m_progress[index] = Progress::Done;
                m_order += index;
                path.removeLast();
            } else if (const int need = m_needs[index][nextNeed++]; m_progress[need] == Progress::New) {
                m_progress[need] = Progress::Open;
                path.append({need, 0});
            } else if (m_progress[need] == Progress::Open && !m_blocks[need].cyclic) {
                reportCycle(path, need);
            }
        }
    }

    void reportCycle(const QList<std::pair<int, qsizetype>> &path, int first)
    {
        constexpr qsizetype mostNamed = 20;
        QStringList titles;
        for (auto step = std::ranges::find(path, first, &std::pair<int, qsizetype>::first);
             step != path.end(); ++step) {
            Block &block = m_blocks[step->first];
            if (std::exchange(block.cyclic, true))
                return; // It is tangled with a cycle that has been reported.
            if (titles.size() <= mostNamed)
                titles += titles.size() < mostNamed ? block.title() : "...";
        }
        titles += m_blocks[first].title();
        m_diagnostics += Diagnostic::error(
            "cycle", Tr::tr("These wait for each other: %1.").arg(titles.join(" -> ")),
            first == m_name
                ? Tr::tr("The stack's name may use variables and locals, but no resource.")
                : Tr::tr(
                      "Remove one of these references, or move it to a resource of its own, such as a port."),
            m_blocks[first].location);
    }

    QList<Block> &m_blocks;
    Diagnostics &m_diagnostics;
    QMap<QString, int> m_variables;
    QMap<QString, int> m_locals;
    QMap<QString, int> m_resources;
    QMultiHash<QString, int> m_shorthands;
    int m_name = -1;
    int m_suggestions = 0;
    QList<QList<int>> m_needs;
    std::vector<Progress> m_progress;
    QList<int> m_order;
};

} // namespace

void orderBlocks(Stack &stack, Diagnostics &diagnostics)
{
    BlockSorter(stack, diagnostics).sort();
}

} // namespace sw
