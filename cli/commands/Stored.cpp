#include "cli/commands/Commands.h"

#include "cli/commands/Context.h"
#include "cli/commands/SignIn.h"
#include "cli/render/Json.h"
#include "cli/render/StateText.h"
#include "cli/render/Wording.h"
#include "model/Translation.h"
#include "model/diagnostics/Suggestion.h"
#include "model/stack/Address.h"
#include "model/values/ValueText.h"
#include "services/engine/Workspace.h"

namespace sw::cli {
namespace {

Task<Result<StoredStack>> readState(Context *context, bool withSecrets)
{
    Workspace workspace(context->invocation().stack, &context->clock());
    const Cancellation cancellation = context->cancelOnInterrupt();
    co_return co_await withSignIn<StoredStack>(
        context, [&] { return workspace.stored(withSecrets, cancellation); }, cancellation);
}

/// Stdout stays empty, for scripts; a person learns where we looked.
void explainEmpty(Context *context, const Target &target, const QString &message)
{
    context->terminal().print(Stream::Error, Page{targetLine(target), Line{{message}}});
}

Result<Value> findOutput(const Result<StoredStack> &stack, const QString &name)
{
    if (!stack)
        return stack.diagnostics();
    QStringList names;
    for (const Output &output : stack->outputs) {
        if (output.name == name)
            return output.value;
        names += output.name;
    }
    return Diagnostic::error("unknown-output", Tr::tr("The state has no output \"%1\"").arg(name),
                             names.isEmpty() ? Tr::tr("Outputs appear after an apply.")
                                             : suggestion(name, names));
}

void printRaw(Console &console, const Value &value)
{
    const auto scalar = scalarText(value);
    QByteArray bytes = scalar ? scalar->toUtf8() : jsonText(toJson(value));
    if (console.size(Stream::Output) && !bytes.endsWith('\n'))
        bytes += '\n';
    console.write(Stream::Output, bytes);
}

Task<ExitCode> printOneOutput(Context *context)
{
    const QString name = context->invocation().subject;
    // Only a secret is worth a passphrase or a keychain's prompt.
    auto value = findOutput(co_await readState(context, false), name);
    if (value && value->holdsSecret())
        value = findOutput(co_await readState(context, true), name);
    if (!value)
        co_return context->fail(value.diagnostics());

    if (context->invocation().json)
        context->terminal().printJsonLine(toJson(value->revealed()));
    else
        printRaw(context->terminal().console(), value->revealed());
    co_return ExitCode::Done;
}

Result<QList<StoredResource>> selectResources(const QList<StoredResource> &resources, const QString &address)
{
    if (address.isEmpty())
        return resources;
    QList<StoredResource> selected;
    QStringList addresses;
    for (const StoredResource &resource : resources) {
        if (resource.address == address)
            return QList{resource};
        if (isWithin(resource.address, address))
            selected += resource;
        addresses += resource.address;
    }
    if (!selected.isEmpty())
        return selected;
    return Diagnostic::error("unknown-address", Tr::tr("The state has no resource \"%1\"").arg(address),
                             suggestion(address, addresses));
}

Task<ExitCode> printResources(Context *context, bool inDetail)
{
    const auto stack = co_await readState(context, false);
    if (!stack)
        co_return context->fail(stack.diagnostics());
    const auto resources = selectResources(stack->resources, context->invocation().subject);
    if (!resources)
        co_return context->fail(stack.diagnostics() + resources.diagnostics());

    context->report(stack.diagnostics());
    if (context->invocation().json)
        context->terminal().printJson(stateJson(stack->target, *resources));
    else if (resources->isEmpty())
        explainEmpty(context, stack->target, Tr::tr("The state holds no resources."));
    else if (inDetail)
        context->print(Page{targetLine(stack->target)} + resourceDetails(*resources));
    else if (context->terminal().size(Stream::Output))
        context->print(Page{targetLine(stack->target), Line()} + resourceTable(*resources));
    else
        context->print(addressList(*resources));
    co_return ExitCode::Done;
}

} // namespace

Task<ExitCode> runOutput(Context *context)
{
    if (!context->invocation().subject.isEmpty())
        co_return co_await printOneOutput(context);
    const auto stack = co_await readState(context, false);
    if (!stack)
        co_return context->fail(stack.diagnostics());

    context->report(stack.diagnostics());
    if (context->invocation().json)
        context->terminal().printJson(outputsJson(stack->outputs));
    else if (stack->outputs.isEmpty())
        explainEmpty(context, stack->target,
                     Tr::tr("The state holds no outputs. They appear after an apply."));
    else
        context->print(outputText(stack->outputs));
    co_return ExitCode::Done;
}

Task<ExitCode> runStateList(Context *context)
{
    return printResources(context, false);
}

Task<ExitCode> runStateShow(Context *context)
{
    return printResources(context, true);
}

} // namespace sw::cli
