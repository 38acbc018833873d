#include "gui/session/Preferences.h"
#include "gui/window/MainWindow.h"
#include "model/Translation.h"
#include "services/language/Language.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>

using sw::Tr;

namespace {

/// Nothing, after saying why, if the arguments make no sense.
std::optional<sw::StackOptions> readArguments(const QCoreApplication &application)
{
    const QCommandLineOption cloud("cloud", Tr::tr("The cloud to use; \"sandbox\" is simulated."), "NAME");
    const QCommandLineOption environment("env", Tr::tr("One of the file's environments."), "NAME");
    const QCommandLineOption variable("var", Tr::tr("Gives a variable a value. May be repeated."), "K=V");
    const QCommandLineOption variableFile("var-file", Tr::tr("A file of values. May be repeated."), "FILE");
    const QCommandLineOption state(
        "state-dir", Tr::tr("Where state is kept, in place of .stackwright beside the file."), "DIR");
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Plan OpenStack infrastructure, and watch it being built."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({cloud, environment, variable, variableFile, state});
    parser.addPositionalArgument("FILE", Tr::tr("The stack file to open."), "[FILE]");
    parser.process(application);

    const auto refuse = [](const QString &message) {
        std::fprintf(stderr, "stackwright-studio: %s\n", qUtf8Printable(message));
        return std::nullopt;
    };
    if (parser.positionalArguments().size() > 1)
        return refuse(Tr::tr("Give one stack file at most."));
    sw::StackOptions options{.file = parser.positionalArguments().value(0),
                             .cloud = parser.value(cloud),
                             .environment = parser.value(environment),
                             .variableFiles = parser.values(variableFile),
                             .stateDirectory = parser.value(state)};
    for (const QString &assignment : parser.values(variable)) {
        const qsizetype equals = assignment.indexOf('=');
        // The text may be a secret, so it is not repeated.
        if (equals < 1)
            return refuse(Tr::tr("--var needs a name and a value, as in --var servers=3."));
        options.variables[assignment.left(equals)] = assignment.mid(equals + 1);
    }
    return options;
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("stackwright");
    QApplication::setApplicationName("stackwright-studio");
    QApplication::setApplicationDisplayName("Stackwright");
    QApplication::setDesktopFileName("org.stackwright.Studio");
    QApplication::setApplicationVersion(STACKWRIGHT_VERSION);
    sw::useLanguage(
        sw::chooseLanguage(QProcessEnvironment::systemEnvironment(), sw::Preferences().language()));
    const std::optional<sw::StackOptions> options = readArguments(application);
    if (!options)
        return 1;
    sw::Theme theme;
    sw::MainWindow window(&theme, *options);
    window.show();
    if (options->file.isEmpty())
        window.resume();
    return QApplication::exec();
}
