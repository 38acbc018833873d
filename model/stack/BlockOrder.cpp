#include "model/Translation.h"
#include "model/stack/Address.h"
#include "model/stack/DocumentReader.h"

#include <algorithm>

namespace sw {
namespace {

class BlockSorter {
public:
    BlockSorter(Stack &stack, Diagnostics &diagnostics)
        : m_modules(stack.modules), m_blocks(stack.blocks), m_diagnostics(diagnostics),
          m_needs(findNeeds(stack, diagnostics)), m_progress(m_blocks.size(), Progress::New)
    {
    }

    void sort()
    {
        for (int index = 0; index < m_blocks.size(); ++index)
            visit(index);
        QList<Block> sorted;
        for (const int index : std::as_const(m_order))
            sorted += m_blocks[index];
        m_blocks = sorted;
    }

private:
    enum class Progress { New, Open, Done };

    QString titleOf(const Block &block) const
    {
        const bool isModulesOutput = block.role == Block::Role::Output && block.module >= 0;
        return qualified(m_modules.value(block.module).path,
                         (isModulesOutput ? "output." : "") + block.title());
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
                titles += titles.size() < mostNamed ? titleOf(block) : "...";
        }
        titles += titleOf(m_blocks[first]);
        m_diagnostics += Diagnostic::error(
            "cycle", Tr::tr("These wait for each other: %1.").arg(titles.join(" -> ")),
            m_blocks[first].role == Block::Role::Name
                ? Tr::tr("The stack's name may use variables and locals, but no resource.")
                : Tr::tr(
                      "Remove one of these references, or move it to a resource of its own, such as a port."),
            m_blocks[first].location);
    }

    const QList<Module> &m_modules;
    QList<Block> &m_blocks;
    Diagnostics &m_diagnostics;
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
