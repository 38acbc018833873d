#include "cli/CommandLine.h"

#include "cli/Version.h"
#include "cli/arguments/Help.h"
#include "cli/arguments/Parser.h"
#include "cli/commands/Commands.h"
#include "cli/commands/Context.h"
#include "cli/reference/Completion.h"
#include "cli/reference/ManPage.h"
#include "services/async/Blocking.h"
#include "services/openstack/SessionSecrets.h"
#include "services/ssh/Keys.h"

namespace sw::cli {

ExitCode runCommandLine(const QStringList &arguments, const QProcessEnvironment &environment,
                        Console &console, Clock &clock)
{
    Terminal terminal(console, environment);
    if (arguments.isEmpty()) {
        terminal.print(Stream::Error, overviewHelp(allCommands()));
        return ExitCode::Failed;
    }

    // For the shells' completion scripts and for `cmake --install`, not for people.
    if (arguments.first() == "--complete" || arguments.first() == "--man-page") {
        console.write(Stream::Output, (arguments.first() == "--complete"
                                           ? completions(arguments.mid(1), allCommands()).join('\n')
                                           : manPage(allCommands()))
                                          .toUtf8());
        return ExitCode::Done;
    }

    Invocation invocation = parseArguments(arguments, allCommands());
    invocation.stack.processEnvironment = environment;
    invocation.stack.secrets = std::make_shared<SessionSecrets>();
    invocation.stack.passphrases = std::make_shared<KeyPassphrases>();
    Context context(invocation, terminal, clock);
    if (!invocation.mistakes.isEmpty())
        return context.fail(invocation.mistakes);

    if (invocation.version)
        terminal.print(Stream::Output, versionText());
    else if (!invocation.command)
        terminal.print(Stream::Output, overviewHelp(allCommands()));
    else if (invocation.help)
        terminal.print(Stream::Output, commandHelp(*invocation.command));
    else
        return runToEnd(invocation.command->run(&context));
    return ExitCode::Done;
}

} // namespace sw::cli
