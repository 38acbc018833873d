#include "cli/CommandLine.h"
#include "cli/terminal/Platform.h"
#include "cli/terminal/SystemConsole.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    using namespace sw::cli;

    platform::prepareStreams();
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("Stackwright");
    QCoreApplication::setApplicationVersion(STACKWRIGHT_VERSION);

    SystemConsole console;
    sw::SystemClock clock;
    const ExitCode code = runCommandLine(QCoreApplication::arguments().mid(1),
                                         QProcessEnvironment::systemEnvironment(), console, clock);
    return int(console.lostOutput() ? ExitCode::Failed : code);
}
