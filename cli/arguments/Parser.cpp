#include "cli/arguments/Parser.h"

#include "cli/arguments/Help.h"
#include "cli/arguments/Options.h"
#include "model/Translation.h"
#include "model/diagnostics/Suggestion.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <optional>

namespace sw::cli {
namespace {

struct GivenOption {
    QString name;
    std::optional<QString> value;
};

class ArgumentParser {
public:
    explicit ArgumentParser(const QList<Command> &commands) : m_commands(commands) {}

    Invocation parse(const QStringList &arguments)
    {
        split(arguments);
        findCommand();
        for (const GivenOption &given : std::as_const(m_options))
            readOption(given);
        if (m_invocation.command && !m_invocation.help && !m_invocation.version)
            readOperands();
        else if (!m_invocation.help && !m_invocation.version)
            refuse("missing-command", Tr::tr("No command was given"), seeHelp());
        return m_invocation;
    }

private:
    void split(QStringList rest)
    {
        while (!rest.isEmpty()) {
            const QString argument = rest.takeFirst();
            const qsizetype equals = argument.indexOf('=');
            const Option *option = findOption(argument);
            if (argument == "--")
                (takesCommand() ? m_invocation.remoteCommand : m_words) += std::exchange(rest, {});
            else if (argument == "-h" || (argument == "help" && m_words.isEmpty()))
                m_options += GivenOption{"--help"};
            else if (!argument.startsWith('-'))
                m_words += argument;
            else if (equals > 0)
                m_options += GivenOption{argument.first(equals), argument.sliced(equals + 1)};
            else if (option && !option->valueName.isEmpty() && !rest.isEmpty() && !rest[0].startsWith("--"))
                m_options += GivenOption{argument, rest.takeFirst()};
            else
                m_options += GivenOption{argument};
        }
    }

    bool takesCommand() const
    {
        const auto command = std::ranges::find(m_commands, m_words.value(0), &Command::name);
        return command != m_commands.end() && command->takesCommand;
    }

    void findCommand()
    {
        if (m_words.isEmpty())
            return;
        QStringList firstWords;
        QStringList secondWords;
        for (const Command &command : m_commands) {
            const QStringList name = command.name.split(' ');
            if (m_words.mid(0, name.size()) == name) {
                m_invocation.command = &command;
                m_words.remove(0, name.size());
                return;
            }
            firstWords += name.first();
            if (name.first() == m_words.first())
                secondWords += name.last();
        }
        firstWords.removeDuplicates();

        if (secondWords.isEmpty())
            refuseCommand(m_words[0], suggestion(m_words[0], firstWords));
        else if (m_words.size() > 1)
            refuseCommand(m_words.first(2).join(' '), suggestion(m_words[1], secondWords));
        else if (std::ranges::count(m_options, "--help", &GivenOption::name) == 0)
            refuse("missing-command", Tr::tr("\"%1\" needs a second word").arg(m_words[0]),
                   suggestion({}, secondWords));
    }

    void readOption(const GivenOption &given)
    {
        const Option *option = findOption(given.name);
        if (!option)
            return refuse("unknown-option", Tr::tr("There is no option %1").arg(given.name),
                          optionHint(given.name));
        if (const Command *command = m_invocation.command; command && !offeredOptions().contains(given.name)
                                                           && !command->toleratedOptions.contains(given.name))
            return refuse("unknown-option", Tr::tr("\"%1\" does not take %2").arg(command->name, given.name),
                          seeHelp());

        const QString value = given.value.value_or(QString());
        if (option->valueName.isEmpty() && given.value)
            return refuse("invalid-option", Tr::tr("%1 takes no value").arg(given.name), seeHelp());
        // An empty value is an unset shell variable. To ignore it could mean another cloud.
        if (!option->valueName.isEmpty() && value.isEmpty())
            return refuse("invalid-option", Tr::tr("%1 needs a value").arg(given.name),
                          Tr::tr("Write it as %1 %2.").arg(given.name, option->valueName));
        if (!option->repeatable && m_seen.value(given.name, value) != value)
            return refuse("invalid-option", Tr::tr("%1 has two different values").arg(given.name),
                          Tr::tr("Give it once."));
        m_seen[given.name] = value;
        if (!option->store(m_invocation, value))
            refuse("invalid-option", Tr::tr("The value of %1 is not valid").arg(given.name),
                   option->expectation);
    }

    void readOperands()
    {
        const Command &command = *m_invocation.command;
        const QStringList names = command.subject.isEmpty() ? command.operands : QStringList{command.subject};
        if (m_invocation.json && m_invocation.markdown)
            refuse("invalid-option", Tr::tr("--json and --markdown cannot be combined"),
                   Tr::tr("Give one of them."));
        if (!command.takesFile && m_words.isEmpty())
            return;
        if (command.takesFile && m_words.value(0).isEmpty())
            refuse("missing-argument",
                   command.source.isEmpty() ? Tr::tr("\"%1\" needs a stack file").arg(command.name)
                                            : Tr::tr("\"%1\" needs %2").arg(command.name, command.source),
                   usageLine(command));
        else if (!command.takesFile || m_words.size() > 1 + names.size())
            refuse("extra-argument", Tr::tr("\"%1\" has too many arguments").arg(command.name),
                   usageLine(command));
        else if (m_words.size() <= command.operands.size())
            refuse("missing-argument", Tr::tr("\"%1\" needs %2").arg(command.name, names[m_words.size() - 1]),
                   usageLine(command));
        else if (m_words.contains(QString()))
            refuse("missing-argument", Tr::tr("%1 is empty").arg(names[m_words.indexOf(QString()) - 1]),
                   usageLine(command));
        // An empty command is an unset shell variable, and would start a shell that runs the input.
        else if (!m_invocation.remoteCommand.isEmpty()
                 && m_invocation.remoteCommand.join(' ').trimmed().isEmpty())
            refuse("missing-argument", Tr::tr("%1 is empty").arg("COMMAND"), usageLine(command));
        m_invocation.stack.file = m_words.value(0);
        m_invocation.subject = m_words.value(1);
        m_invocation.operands = m_words.mid(1);
    }

    QStringList offeredOptions() const
    {
        return QStringList{"--help", "--version"}
               + (m_invocation.command ? m_invocation.command->options : QStringList());
    }

    QString optionHint(const QString &name) const
    {
        static const QRegularExpression dashes("^-+");
        const QString word = QString(name).remove(dashes);
        const QStringList known = offeredOptions().replaceInStrings(dashes, {});
        const QStringList completions = known.filter(word);
        const QString match =
            word.size() > 2 && completions.size() == 1 ? completions[0] : closestMatch(word, known);
        return match.isEmpty() ? seeHelp() : Tr::tr("Did you mean --%1?").arg(match);
    }

    QString seeHelp() const
    {
        const Command *command = m_invocation.command;
        return Tr::tr("See: stackwright %1").arg(command ? command->name + " --help" : QString("--help"));
    }

    void refuseCommand(const QString &name, const QString &hint)
    {
        refuse("unknown-command", Tr::tr("There is no command \"%1\"").arg(name), hint);
    }

    /// Only the first counts: the others tend to follow from it.
    void refuse(const QString &code, const QString &message, const QString &hint)
    {
        if (m_invocation.mistakes.isEmpty())
            m_invocation.mistakes += Diagnostic::error(code, message, hint);
    }

    const QList<Command> &m_commands;
    QStringList m_words;
    QList<GivenOption> m_options;
    QHash<QString, QString> m_seen;
    Invocation m_invocation;
};

} // namespace

Invocation parseArguments(const QStringList &arguments, const QList<Command> &commands)
{
    return ArgumentParser(commands).parse(arguments);
}

} // namespace sw::cli
