#include "cli/reference/ManPage.h"

#include "cli/arguments/Help.h"
#include "cli/arguments/Options.h"

namespace sw::cli {
namespace {

constexpr auto manHead = R"(.TH STACKWRIGHT 1 "" "Stackwright )" STACKWRIGHT_VERSION R"(" "User Commands"
.nh
.ad l
.SH NAME
stackwright \- build what a stack file describes on an OpenStack cloud
.SH SYNOPSIS
.B stackwright
.I COMMAND FILE
.RI [ OPTIONS ]
.SH DESCRIPTION
A stack file describes networks, servers, volumes and the software on them.
.B stackwright
compares it with the cloud, shows a plan, and carries the plan out.
)";

constexpr auto manTail = R"(.SH FILES
.TP
.I .stackwright/
The state, beside the stack file.
.TP
.I ~/.config/openstack/clouds.yaml
The clouds that \-\-cloud can name.
.SH EXIT STATUS
0 done; 1 failed; 2 changes pending, with \-\-detailed\-exitcode; 3 an import or export left something out.
.SH SEE ALSO
.BR stackwright\-studio (1),
and the manual, which is installed in
.IR share/doc/stackwright .
)";

QString roffLine(QString text)
{
    text.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq").replace('~', "\\(ti");
    return "\\&" + text.replace('\n', "\n\\&") + '\n';
}

QString roffEntry(const QString &term, const QString &meaning)
{
    return ".TP\n.B\n" + roffLine(term) + roffLine(meaning);
}

} // namespace

QString manPage(const QList<Command> &commands)
{
    QString page = QString(manHead) + ".SH COMMANDS\n";
    for (const Command &command : commands) {
        page += ".SS " + roffLine(command.name) + roffLine(usageLine(command)) + ".PP\n"
                + roffLine(command.summary + ".\n" + command.details);
        if (!command.options.isEmpty())
            page += ".PP\n" + roffLine("Options: " + command.options.join(", "));
        page += ".PP\n.EX\n" + roffLine(command.examples.join('\n')) + ".EE\n";
    }
    page += ".SH OPTIONS\n";
    for (const Option &option : allOptions())
        page += roffEntry((option.name + ' ' + option.valueName).trimmed(), option.help);
    page += ".SH ENVIRONMENT\n";
    for (const Line &row : environmentRows())
        page += roffEntry(row.first().text, row.last().text);
    return page + manTail;
}

} // namespace sw::cli
