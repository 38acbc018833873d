#pragma once

#include "model/diagnostics/Diagnostic.h"
#include "model/values/Value.h"

#include <QJsonObject>
#include <QTest>

#include <functional>
#include <memory>

namespace sw::test {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;

bool registerSuite(const QString &name, SuiteFactory factory);
/// `PROGRAM SUITE [Qt Test's arguments]` runs one suite, and `PROGRAM` runs all.
int runSuites(QStringList arguments);

QStringList codes(const Diagnostics &diagnostics);
/// Writes a file, making its folders, and returns its path.
QString writeFile(const QString &path, const QByteArray &content);
QByteArray readFile(const QString &path);
/// Reads JSON that is written with single quotes.
QJsonObject quotedJson(QString text);

} // namespace sw::test

template <>
char *QTest::toString(const sw::Value &value);

#define STACKWRIGHT_SUITE(Class)                                                                             \
    static const bool registered##Class =                                                                    \
        sw::test::registerSuite(#Class, [] { return std::make_unique<Class>(); });

/// Fails the test with the diagnostics of a Result that has no value.
#define VERIFY_OK(result)                                                                                    \
    do {                                                                                                     \
        const auto &checkedResult = (result);                                                                \
        QVERIFY2(bool(checkedResult), qPrintable(sw::toString(checkedResult.diagnostics())));                \
    } while (false)
