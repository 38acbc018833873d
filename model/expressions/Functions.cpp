#include "model/expressions/Functions.h"

#include "model/Translation.h"
#include "model/expressions/Failure.h"
#include "model/expressions/Invocation.h"

#include <algorithm>

namespace sw {

QString Function::signature() const
{
    QStringList parts;
    for (const Parameter &parameter : parameters) {
        const bool repeats =
            parameter.count == Parameter::Count::Any || parameter.count == Parameter::Count::AtLeastOne;
        const QString part = QString::fromLatin1(parameter.name) + (repeats ? "..." : "");
        parts += parameter.count == Parameter::Count::Optional ? '[' + part + ']' : part;
    }
    return name + '(' + parts.join(", ") + ')';
}

QString Function::help() const
{
    return QCoreApplication::translate("Functions", untranslatedHelp);
}

void Function::checkArgumentCount(qsizetype count, qsizetype offset) const
{
    using Count = Parameter::Count;
    const qsizetype fewest = std::ranges::count_if(parameters, [](const Parameter &parameter) {
        return parameter.count == Count::One || parameter.count == Count::AtLeastOne;
    });
    const bool open = std::ranges::any_of(parameters, [](const Parameter &parameter) {
        return parameter.count == Count::Any || parameter.count == Count::AtLeastOne;
    });
    if (count >= fewest && (open || count <= parameters.size()))
        return;
    throw language::Failure{"argument-count",
                            count < fewest ? Tr::tr("%1() has too few arguments").arg(name)
                                           : Tr::tr("%1() has too many arguments").arg(name),
                            Tr::tr("Call it as %1. %2").arg(signature(), help()), offset};
}

QList<FunctionTopic> functionTopics()
{
    using namespace language;
    return {{Tr::tr("Lists"), listFunctions()},
            {Tr::tr("Maps"), mapFunctions()},
            {Tr::tr("Sets"), setFunctions()},
            {Tr::tr("Text"), textFunctions() + patternFunctions()},
            {Tr::tr("Numbers"), numberFunctions()},
            {Tr::tr("Addresses"), addressFunctions()},
            {Tr::tr("Files and templates"), fileFunctions() + templateFunctions()},
            {Tr::tr("Encodings and hashes"), encodingFunctions() + yamlFunctions() + hashFunctions()},
            {Tr::tr("Types, errors and secrets"), valueFunctions()}};
}

const QList<Function> &functions()
{
    static const QList<Function> all = [] {
        QList<Function> rows;
        for (const FunctionTopic &topic : functionTopics())
            rows += topic.functions;
        std::ranges::sort(rows, {}, &Function::name);
        return rows;
    }();
    return all;
}

const Function *findFunction(const QString &name)
{
    const auto row = std::ranges::lower_bound(functions(), name, {}, &Function::name);
    return row != functions().end() && row->name == name ? &*row : nullptr;
}

} // namespace sw
