#include "tests/support/Suite.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
#include <QCoreApplication>
using Application = QCoreApplication;
#endif

int main(int argc, char **argv)
{
    // Tests compare English text and its numbers, also those of the programs that they start.
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qputenv("STACKWRIGHT_LANGUAGE", "en");
    const Application application(argc, argv);
    return sw::test::runSuites(Application::arguments());
}
