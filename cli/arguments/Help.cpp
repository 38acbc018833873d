#include "cli/arguments/Help.h"

#include "cli/arguments/Options.h"
#include "model/Translation.h"

namespace sw::cli {
namespace {

constexpr qsizetype helpIndent = 2;

Page helpSection(const QString &title, const Page &body)
{
    return Page{Line(), Line{{title, Style::Strong}}} + body;
}

Page optionSection(const QStringList &names)
{
    Page rows;
    for (const QString &name : names) {
        const Option *option = findOption(name);
        rows += Line{{(name + ' ' + option->valueName).trimmed()}, {option->help}};
    }
    return helpSection(Tr::tr("Options:"), table(rows, helpIndent));
}

Page exampleSection(const QStringList &examples)
{
    return helpSection(Tr::tr("Examples:"), indentedLines(examples.join('\n'), helpIndent));
}

} // namespace

Page environmentRows()
{
    return {
        Line{{"OS_CLOUD, OS_*"}, {Tr::tr("The cloud, when neither --cloud nor the file names one")}},
        Line{{"STACKWRIGHT_VAR_name"}, {Tr::tr("The value of a variable")}},
        Line{{"STACKWRIGHT_PASSPHRASE"}, {Tr::tr("Protects secrets in state, in place of the keychain")}},
        Line{{"STACKWRIGHT_LANGUAGE"}, {Tr::tr("en, de or fr, in place of the locale's language")}},
        Line{{"NO_COLOR"}, {Tr::tr("Turns colour off")}},
    };
}

QString usageLine(const Command &command)
{
    if (!command.takesFile)
        return Tr::tr("Usage: stackwright %1").arg(command.name);
    if (!command.source.isEmpty())
        return Tr::tr("Usage: stackwright %1 %2 --out FILE [OPTIONS]").arg(command.name, command.source);
    if (command.takesCommand)
        return Tr::tr("Usage: stackwright %1 FILE %2 [OPTIONS] [-- COMMAND]")
            .arg(command.name, command.subject);
    const QString operands = command.subject.isEmpty() ? (QStringList{"FILE"} + command.operands).join(' ')
                                                       : "FILE [" + command.subject + ']';
    return Tr::tr("Usage: stackwright %1 %2 [OPTIONS]").arg(command.name, operands);
}

Page commandHelp(const Command &command)
{
    const QString description = usageLine(command) + "\n\n" + command.summary + ".\n" + command.details;
    return indentedLines(description, 0) + optionSection(command.options + QStringList{"--help"})
           + exampleSection(command.examples);
}

Page overviewHelp(const QList<Command> &commands)
{
    Page rows;
    for (const Command &command : commands)
        rows += Line{{command.name}, {command.summary}};
    return indentedLines(Tr::tr("Usage: stackwright COMMAND FILE [OPTIONS]\n\n"
                                "Builds what a stack file describes on an OpenStack cloud."),
                         0)
           + helpSection(Tr::tr("Commands:"), table(rows, helpIndent))
           + optionSection({"--help", "--version"})
           + helpSection(Tr::tr("Environment:"), table(environmentRows(), helpIndent))
           + exampleSection({"stackwright apply web.yaml --cloud sandbox", "stackwright apply --help"})
           + indentedLines(
               Tr::tr("\nExit status: 0 done; 1 failed; 2 changes pending (plan --detailed-exitcode);\n"
                      "3 an import or export left something out."),
               0);
}

} // namespace sw::cli
