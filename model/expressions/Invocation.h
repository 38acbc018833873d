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
    /// Text, charged for.
    Value newText(QStringView text) const;
    template <typename Items>
    Value newList(const Items &items) const
    {
        ListBuilder list(meter);
        for (const auto &item : items)
            list.add(item);
        return list.value();
    }
    /// Of the file that the first argument names.
    QString fileText() const;
    QByteArray fileBytes() const;
};

/// Neither text may quote an argument, which could be secret.
[[noreturn]] void failArgument(const QString &message, const QString &hint);

// The registry's tables. To add a function, add a row to one of them.
QList<Function> addressFunctions();
QList<Function> encodingFunctions();
QList<Function> fileFunctions();
QList<Function> hashFunctions();
QList<Function> listFunctions();
QList<Function> mapFunctions();
QList<Function> numberFunctions();
QList<Function> patternFunctions();
QList<Function> setFunctions();
QList<Function> templateFunctions();
QList<Function> textFunctions();
QList<Function> valueFunctions();
QList<Function> yamlFunctions();

using Takes = Parameter::Type;
using Reads = Parameter::Reads;
using Count = Parameter::Count;

} // namespace sw::language
