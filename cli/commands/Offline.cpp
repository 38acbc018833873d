#include "cli/commands/Commands.h"

#include "cli/commands/Context.h"
#include "cli/render/GraphText.h"
#include "cli/render/Json.h"
#include "cli/render/SchemaJson.h"
#include "model/Translation.h"
#include "services/engine/Workspace.h"
#include "services/language/Language.h"

namespace sw::cli {

Task<ExitCode> runValidate(Context *context)
{
    const Invocation &invocation = context->invocation();
    const Diagnostics diagnostics = inspectStack(invocation.stack).diagnostics;
    const bool valid = !hasErrors(diagnostics);
    context->report(diagnostics);
    if (invocation.json)
        context->terminal().printJson({{"valid", valid}, {"diagnostics", diagnosticsJson(diagnostics)}});
    else if (valid)
        context->print(indentedLines(Tr::tr("%1 is valid.").arg(invocation.stack.file), 0, Style::Create));
    co_return valid ? ExitCode::Done : ExitCode::Failed;
}

Task<ExitCode> runGraph(Context *context)
{
    const StackOverview stack = inspectStack(context->invocation().stack);
    if (hasErrors(stack.diagnostics))
        co_return context->fail(stack.diagnostics);
    context->report(stack.diagnostics);
    const bool dot = context->invocation().graphFormat == GraphFormat::Dot;
    context->print(dot ? dotText(stack.name, stack.graph) : mermaidText(stack.graph));
    co_return ExitCode::Done;
}

Task<ExitCode> runSchema(Context *context)
{
    const InEnglish inEnglish;
    context->terminal().printJson(stackSchema());
    co_return ExitCode::Done;
}

} // namespace sw::cli
