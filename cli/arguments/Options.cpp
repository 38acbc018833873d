#include "cli/arguments/Options.h"

#include "model/Translation.h"

#include <algorithm>

namespace sw::cli {
namespace {

constexpr int highestParallelism = 1000;

template <typename Owner>
Owner &partOf(Invocation &invocation)
{
    if constexpr (std::is_same_v<Owner, StackOptions>)
        return invocation.stack;
    else if constexpr (std::is_same_v<Owner, PlanSelection>)
        return invocation.stack.selection;
    else
        return invocation;
}

template <typename Owner, typename T>
auto into(T Owner::*member)
{
    return [member](Invocation &invocation, [[maybe_unused]] const QString &value) {
        T &target = partOf<Owner>(invocation).*member;
        if constexpr (std::is_same_v<T, bool>)
            target = true;
        else if constexpr (std::is_same_v<T, QStringList>)
            target += value;
        else
            target = value;
        return true;
    };
}

bool storeVariable(Invocation &invocation, const QString &value)
{
    const qsizetype equals = value.indexOf('=');
    if (equals > 0)
        invocation.stack.variables[value.first(equals)] = value.sliced(equals + 1);
    return equals > 0;
}

bool storeParallelism(Invocation &invocation, const QString &value)
{
    invocation.stack.parallelism = value.toInt();
    return invocation.stack.parallelism >= 1 && invocation.stack.parallelism <= highestParallelism;
}

bool storeGraphFormat(Invocation &invocation, const QString &value)
{
    invocation.graphFormat = value == "mermaid" ? GraphFormat::Mermaid : GraphFormat::Dot;
    return value == "mermaid" || value == "dot";
}

} // namespace

const QList<Option> &allOptions()
{
    static const QList<Option> options{
        {"--cloud", "NAME", Tr::tr("A cloud in clouds.yaml, or \"sandbox\" for a simulated one"),
         into(&StackOptions::cloud)},
        {"--env", "NAME", Tr::tr("One of the file's environments"), into(&StackOptions::environment)},
        {"--var", "NAME=VALUE", Tr::tr("Set a variable; may be repeated"), storeVariable,
         Tr::tr("Write it as --var NAME=VALUE, with no space around the equals sign."), true},
        {"--var-file",
         "FILE",
         Tr::tr("Read variables from a YAML file; may be repeated"),
         into(&StackOptions::variableFiles),
         {},
         true},
        {"--state-dir", "FOLDER", Tr::tr("Where the state is (default: .stackwright beside FILE)"),
         into(&StackOptions::stateDirectory)},
        {"--take-over",
         {},
         Tr::tr("Confirm that FILE replaces the file that made the stack"),
         into(&StackOptions::takeOver)},
        {"--out", "PATH", Tr::tr("Where to write the result"), into(&Invocation::out)},
        {"--force", {}, Tr::tr("Replace files that are there already"), into(&Invocation::force)},
        {"--environment",
         "FILE",
         Tr::tr("A Heat environment file; may be repeated"),
         into(&Invocation::environmentFiles),
         {},
         true},
        {"--state", "TFSTATE", Tr::tr("Take over the objects in this Terraform state"),
         into(&Invocation::foreignState)},
        {"--only", "WHAT", Tr::tr("Import only this; may be repeated"), into(&Invocation::only), {}, true},
        {"--skip",
         "WHAT",
         Tr::tr("Do not import this; may be repeated"),
         into(&Invocation::skipped),
         {},
         true},
        {"--all", {}, Tr::tr("Also import what another stack or tool manages"), into(&Invocation::all)},
        {"--import-blocks",
         {},
         Tr::tr("Let Terraform take over the stack's live objects"),
         into(&Invocation::importBlocks)},
        {"--lineage", "ID", Tr::tr("Whose objects, if several states built this stack"),
         into(&Invocation::lineage)},
        {"--rerun",
         "ADDRESS",
         Tr::tr("Run its steps or its installer again; may be repeated"),
         into(&StackOptions::rerun),
         {},
         true},
        {"--target",
         "ADDRESS",
         Tr::tr("Change only this and what it needs; may be repeated"),
         into(&PlanSelection::targets),
         {},
         true},
        {"--exclude",
         "ADDRESS",
         Tr::tr("Leave out this and what needs it; may be repeated"),
         into(&PlanSelection::excluded),
         {},
         true},
        {"--replace",
         "ADDRESS",
         Tr::tr("Replace it even if it is unchanged; may be repeated"),
         into(&PlanSelection::replaced),
         {},
         true},
        {"--save-first", {}, Tr::tr("Copy each disk before its data is lost"), into(&Invocation::saveFirst)},
        {"--tty", {}, Tr::tr("Give COMMAND a terminal, as a shell has"), into(&Invocation::terminal)},
        {"--wait-on-error",
         {},
         Tr::tr("If the login or the connection fails, wait for Enter"),
         into(&Invocation::waitOnError)},
        {"--destroy", {}, Tr::tr("Plan to delete everything"), into(&Invocation::destroy)},
        {"--detailed-exitcode",
         {},
         Tr::tr("Exit with 2 when there are changes"),
         into(&Invocation::detailedExitCode)},
        {"--plan", "PLAN", Tr::tr("Carry out a saved plan, without asking"), into(&Invocation::planToApply)},
        {"--auto-approve", {}, Tr::tr("Do not ask for confirmation"), into(&Invocation::autoApprove)},
        {"--parallelism", "N",
         Tr::tr("How many changes to send at once (default: %1)").arg(StackOptions().parallelism),
         storeParallelism, Tr::tr("Give a whole number from 1 to %1.").arg(highestParallelism)},
        {"--format", "dot|mermaid", Tr::tr("The language to write (default: dot)"), storeGraphFormat,
         Tr::tr("Use dot or mermaid.")},
        {"--markdown", {}, Tr::tr("Print Markdown, for a pull request"), into(&Invocation::markdown)},
        {"--json", {}, Tr::tr("Print JSON, for scripts"), into(&Invocation::json)},
        {"--help", {}, Tr::tr("Show this help"), into(&Invocation::help)},
        {"--version",
         {},
         Tr::tr("Show the versions of Stackwright and its libraries"),
         into(&Invocation::version)},
    };
    return options;
}

const Option *findOption(const QString &name)
{
    const auto found = std::ranges::find(allOptions(), name, &Option::name);
    return found == allOptions().end() ? nullptr : &*found;
}

} // namespace sw::cli
