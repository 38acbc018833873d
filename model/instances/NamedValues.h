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
    Evaluation &m_evaluation;
    Answers &m_answers;
    Diagnostics &m_diagnostics;
};

} // namespace sw
