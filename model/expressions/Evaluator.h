#pragma once

#include "model/expressions/Meter.h"
#include "model/expressions/Syntax.h"

#include <QHash>

#include <span>

namespace sw::language {

/// One evaluation of one tree. Calls and loops have source files of their own.
class Evaluator {
public:
    /// `nesting` counts the templates that it is within.
    Evaluator(const Scope &scope, EvaluationBudget &budget, int nesting = 0)
        : m_scope(scope), m_meter(budget), m_nesting(nesting)
    {
    }

    /// Throws a Failure.
    Value evaluate(const syntax::Node &node);
    /// Nothing if it fails for another reason than a limit.
    std::optional<Value> attempt(const syntax::Node &node);
    /// Adds the deep marks of all that a node refers to, without evaluating it.
    void addReferred(const syntax::Node &node, MarkSet &marks);

    const Scope &scope() const { return m_scope; }
    int nesting() const { return m_nesting; }
    Meter &meter() { return m_meter; }

private:
    class LoopResult;

    struct Binding {
        QString name;
        Value value;
    };

    Value valueOf(const syntax::Literal &form) { return form.value; }
    Value valueOf(const syntax::Parentheses &form) { return evaluate(*form.inner); }
    Value valueOf(const syntax::Name &form);
    Value valueOf(const syntax::Tuple &form);
    Value valueOf(const syntax::Object &form);
    Value valueOf(const syntax::Unary &form);
    Value valueOf(const syntax::Chain &form);
    Value valueOf(const syntax::Conditional &form);
    Value valueOf(const syntax::Traversal &form);
    Value valueOf(const syntax::Call &form);
    Value valueOf(const syntax::For &form);
    Value valueOf(const syntax::Template &form);
    Value valueOf(const syntax::Interpolation &form);

    std::optional<Value> lookUp(const QString &name);
    Value follow(Value value, std::span<const syntax::Step> steps);
    Value splat(const Value &source, std::span<const syntax::Step> steps);
    void iterate(const syntax::For &form, bool overUnknown, LoopResult &result);

    const Scope &m_scope;
    Meter m_meter;
    int m_nesting;
    QList<Binding> m_bindings;
    QHash<QString, std::optional<Value>> m_roots;
};

} // namespace sw::language
