#include "model/instances/NamedValues.h"

namespace sw {

bool NamedValues::handles(const Block &block)
{
    return block.role == Block::Role::Local;
}

void NamedValues::define(const Block &block)
{
    if (block.cyclic)
        return;
    const Value value = m_evaluation.evaluate(*block.body, block, {}, m_diagnostics);
    m_evaluation.define(block, {}, value);
    if (!value.isKnown())
        m_evaluation.openValues() += OpenValue{&block};
}

void NamedValues::refresh()
{
    for (const OpenValue &open : std::exchange(m_evaluation.openValues(), {}))
        define(*open.block);
    if (!m_answers.hasQuestions())
        m_evaluation.changedAddresses().clear();
}

} // namespace sw
