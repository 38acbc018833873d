#include "tests/support/Suite.h"

#include "model/values/ValueText.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>

template <>
char *QTest::toString(const sw::Value &value)
{
    return qstrdup(qUtf8Printable(sw::displayText(value.revealed())));
}

namespace sw::test {
namespace {

QMap<QString, SuiteFactory> &suites()
{
    static QMap<QString, SuiteFactory> registered;
    return registered;
}

} // namespace

bool registerSuite(const QString &name, SuiteFactory factory)
{
    suites()[name] = std::move(factory);
    return true;
}

int runSuites(QStringList arguments)
{
    QStringList names = suites().keys();
    if (arguments.size() > 1 && !arguments[1].startsWith('-')) {
        if (!names.contains(arguments[1])) {
            qCritical("No such suite. There are: %s", qPrintable(names.join(", ")));
            return 1;
        }
        names = {arguments.takeAt(1)};
    }
    bool failed = false;
    for (const QString &name : std::as_const(names))
        failed = QTest::qExec(suites()[name]().get(), arguments) != 0 || failed;
    return failed ? 1 : 0;
}

QStringList codes(const Diagnostics &diagnostics)
{
    QStringList all;
    for (const Diagnostic &diagnostic : diagnostics)
        all += diagnostic.code;
    return all;
}

QString writeFile(const QString &path, const QByteArray &content)
{
    QFile file(path);
    if (!QFileInfo(path).dir().mkpath(".") || !file.open(QIODevice::WriteOnly) || file.write(content) < 0)
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

QJsonObject quotedJson(QString text)
{
    return QJsonDocument::fromJson(text.replace('\'', '"').toUtf8()).object();
}

} // namespace sw::test
