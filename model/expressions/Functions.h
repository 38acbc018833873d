#pragma once

#include "model/values/Value.h"

namespace sw {

namespace language {
struct Invocation;
}

struct Parameter {
    /// An argument is converted to this before the call. Only Any takes null.
    enum class Type { Any, Text, Number, Integer, List, Map };
    /// How much of an argument the result depends on: that much must be known, and lends its marks.
    enum class Reads {
        All,
        Surface, ///< Not its elements, which keep their own marks and may be unknown.
        Nothing, ///< The function sees to unknown values and marks itself.
        Syntax,  ///< It is not evaluated before the call.
    };
    enum class Count { One, Optional, Any, AtLeastOne };

    const char *name;
    Type type = Type::Any;
    Reads reads = Reads::All;
    Count count = Count::One;
};

/// A row of the registry, which serves the parser, the evaluator and help texts.
struct Function {
    QString name;
    QList<Parameter> parameters;
    Value (*run)(language::Invocation &call);
    const char *untranslatedHelp;

    /// Such as "lookup(map, key, [default])".
    QString signature() const;
    QString help() const;
    bool isLazy() const
    {
        return !parameters.isEmpty() && parameters.first().reads == Parameter::Reads::Syntax;
    }
    /// Throws a Failure at that offset.
    void checkArgumentCount(qsizetype count, qsizetype offset) const;
};

/// A section of the reference.
struct FunctionTopic {
    QString title;
    QList<Function> functions;
};

QList<FunctionTopic> functionTopics();
/// Sorted by name.
const QList<Function> &functions();
const Function *findFunction(const QString &name);

} // namespace sw
