#include "gui/live/Terminal.h"

#include "model/Translation.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

#ifdef Q_OS_WIN
#include <windows.h>
#endif

namespace sw {
namespace {

#ifdef Q_OS_WIN

/// A console program gets a window of the user's default terminal.
Result<QStringList> prepareTerminal(QProcess &process, const Launch &launch)
{
    process.setCreateProcessArgumentsModifier([](QProcess::CreateProcessArguments *arguments) {
        arguments->flags = (arguments->flags & ~CREATE_NO_WINDOW) | CREATE_NEW_CONSOLE;
        arguments->startupInfo->dwFlags &= ~STARTF_USESTDHANDLES;
    });
    return launch.command;
}

#else

/// Those that run the rest of their arguments as they are, with what must come before them.
const QList<std::pair<QString, QStringList>> &knownTerminals()
{
    static const QList<std::pair<QString, QStringList>> terminals{{"x-terminal-emulator", {"-e"}},
                                                                  {"ptyxis", {"--"}},
                                                                  {"gnome-terminal", {"--"}},
                                                                  {"kgx", {"--"}},
                                                                  {"konsole", {"-e"}},
                                                                  {"xfce4-terminal", {"-x"}},
                                                                  {"mate-terminal", {"-x"}},
                                                                  {"terminator", {"-x"}},
                                                                  {"alacritty", {"-e"}},
                                                                  {"kitty", {}},
                                                                  {"foot", {}},
                                                                  {"wezterm", {"start", "--"}},
                                                                  {"ghostty", {"-e"}},
                                                                  {"urxvt", {"-e"}},
                                                                  {"xterm", {"-e"}}};
    return terminals;
}

QStringList terminalFolders(const QProcessEnvironment &environment)
{
    QStringList folders = environment.value("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
#ifdef Q_OS_MACOS
    // Terminal.app and iTerm2 are not among them: they take a command only as text for a shell.
    for (const char *bundle : {"Ghostty", "kitty", "Alacritty", "WezTerm"})
        folders += QStringLiteral("/Applications/%1.app/Contents/MacOS").arg(bundle);
#endif
    // An empty list would stand for this process's own PATH.
    return folders.isEmpty() ? QStringList("/usr/bin") : folders;
}

Result<QStringList> prepareTerminal(QProcess &process, const Launch &launch)
{
    process.setStandardInputFile(QProcess::nullDevice());
    const QStringList folders = terminalFolders(launch.environment);
    if (QStringList own = QProcess::splitCommand(launch.environment.value("TERMINAL")); !own.isEmpty()) {
        const QString name = QFileInfo(own.first()).fileName();
        own.first() = QStandardPaths::findExecutable(own.first(), folders);
        if (own.first().isEmpty())
            return Diagnostic::error("no-terminal",
                                     Tr::tr("TERMINAL names \"%1\", which was not found.").arg(name),
                                     Tr::tr("Correct or unset it, then start the studio again."));
        const auto known = std::ranges::find(knownTerminals(), name, &std::pair<QString, QStringList>::first);
        const QStringList lead = known == knownTerminals().end() ? QStringList("-e") : known->second;
        return own + (lead.isEmpty() || own.last() == lead.last() ? QStringList() : lead) + launch.command;
    }
    for (const auto &[name, lead] : knownTerminals()) {
        if (const QString found = QStandardPaths::findExecutable(name, folders); !found.isEmpty())
            return QStringList(found) + lead + launch.command;
    }
    return Diagnostic::error(
        "no-terminal", Tr::tr("No terminal emulator was found."),
        Tr::tr(
            "Install one such as kitty, or name yours in TERMINAL. In any terminal, \"stackwright ssh FILE ADDRESS\" does the same."));
}

#endif

} // namespace

Launch shellLaunch(const QString &program, const StackOptions &options, const QString &address)
{
    const auto absolute = [](const QString &path) {
        return path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    };
    Launch launch{{program, "ssh", absolute(options.file), address, "--wait-on-error"},
                  options.processEnvironment};
    const auto pass = [&launch](const QString &option, const QString &value) {
        if (!value.isEmpty())
            launch.command += option + '=' + value;
    };
    pass("--cloud", options.cloud);
    pass("--env", options.environment);
    pass("--state-dir", absolute(options.stateDirectory));
    for (const QString &file : options.variableFiles)
        pass("--var-file", absolute(file));
    for (const auto &[name, value] : options.variables.asKeyValueRange())
        launch.environment.insert("STACKWRIGHT_VAR_" + name, value);
    return launch;
}

Status openTerminal(const Launch &launch)
{
    if (!QFileInfo(launch.command.first()).isExecutable())
        return Diagnostic::error(
            "no-command-line", Tr::tr("%1 is missing.").arg(QDir::toNativeSeparators(launch.command.first())),
            Tr::tr("The terminal runs the \"stackwright\" program, which belongs beside the studio."));
    QProcess process;
    const Result<QStringList> command = prepareTerminal(process, launch);
    if (!command)
        return command.diagnostics();
    process.setProgram(command->first());
    process.setArguments(command->sliced(1));
    process.setProcessEnvironment(launch.environment);
    if (process.startDetached())
        return Done{};
    return Diagnostic::error(
        "no-terminal", Tr::tr("%1 could not be started: %2").arg(command->first(), process.errorString()),
        Tr::tr("Name another terminal emulator in TERMINAL."));
}

} // namespace sw
