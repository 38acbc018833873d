#pragma once

#include "model/instances/Options.h"

namespace sw {

/// Evaluates what makes no object: locals, and modules with their inputs, validations and outputs.
class NamedValues {
public:
    NamedValues(Evaluation &evaluation, Answers &answers, Diagnostics &diagnostics)
        : m_evaluation(evaluation), m_answers(answers), m_diagnostics(diagnostics)
    {
    }

    static bool handles(const Block &block);
    /// For each instance of the module that the block is in.
    void define(const Block &block);
    /// Evaluates again those that were not yet known, where what they rest on has changed.
    void refresh();

private:
    void settle(const Block &block, const QString &module);
    void instantiate(const Block &call, const QString &module);
    Value inputValue(const Block &block, const ModuleInstance &instance, Diagnostics &problems);
    Value validate(const Block &block, const QString &module, Diagnostics &problems);

    Evaluation &m_evaluation;
    Answers &m_answers;
    Diagnostics &m_diagnostics;
};

} // namespace sw
