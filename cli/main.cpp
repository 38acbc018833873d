#include "cli/CommandLine.h"
#include "cli/terminal/Platform.h"
#include "cli/terminal/SystemConsole.h"
#include "services/language/Language.h"

#include <QCoreApplication>

namespace {

/// It cannot wait for the parser, whose tables and complaints are translated.
bool isReadByPrograms(const QStringList &arguments)
{
    return arguments.value(0) == "--man-page" || arguments.mid(0, arguments.indexOf("--")).contains("--json");
}

} // namespace

int main(int argc, char **argv)
{
    using namespace sw::cli;

    platform::prepareStreams();
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("Stackwright");
    QCoreApplication::setApplicationVersion(STACKWRIGHT_VERSION);

    const QStringList arguments = QCoreApplication::arguments().mid(1);
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (isReadByPrograms(arguments))
        sw::useNeutralLanguage();
    else
        sw::useLanguage(sw::chooseLanguage(environment));

    SystemConsole console;
    sw::SystemClock clock;
    const ExitCode code = runCommandLine(arguments, environment, console, clock);
    return int(console.lostOutput() ? ExitCode::Failed : code);
}
