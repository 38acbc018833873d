#pragma once

#include "model/expressions/Evaluator.h"
#include "model/expressions/Functions.h"

namespace sw::language {

/// What a function's body works with.
struct Invocation {
    Evaluator &evaluator;
    Meter &meter;
    const QList<const syntax::Node *> &syntax;
    Value::List arguments;
    MarkSet marks; ///< Added to the result.

    QString text(qsizetype index) const { return arguments[index].asString(); }
    qint64 integer(qsizetype index) const { return qint64(arguments[index].asNumber()); }
    const Value::List &list(qsizetype index) const { return arguments[index].asList(); }
    /// An unknown result, which may come to depend on any part of any argument.
    Value unknown();
};

/// Neither text may quote an argument, which could be secret.
[[noreturn]] void failArgument(const QString &message, const QString &hint);

// The registry's tables. To add a function, add a row to one of them.
QList<Function> collectionFunctions();
QList<Function> textFunctions();
QList<Function> valueFunctions();

using Takes = Parameter::Type;
using Reads = Parameter::Reads;
using Count = Parameter::Count;

} // namespace sw::language
