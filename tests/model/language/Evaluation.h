#pragma once

#include "model/expressions/Expression.h"
#include "model/values/ValueText.h"
#include "tests/support/Suite.h"

namespace sw::test {

/// Servers `web[0]`, `web[1]`, `db` and `site["eu"]`, `site["us"]`, whose `ip` is unknown, and a few
/// variables.
inline Scope sampleScope()
{
    const auto server = [](const QString &address, const char *name) {
        return Value::resource(address, {{"name", name}, {"ip", Value::unknown()}});
    };
    const Value::Map roots{
        {"web", Value::List{server("web[0]", "w0"), server("web[1]", "w1")}},
        {"site", Value::Map{{"us", server("site.us", "us")}, {"eu", server("site.eu", "eu")}}},
        {"db", server("db", "d")},
        {"later", Value::unknown()},
        {"größe-1", 7},
        {"var", Value::Map{{"env", "dev"},
                           {"secret", Value("hunter2").asSensitive()},
                           {"vault", Value(Value::Map{{"hunter2", "hunter2"}}).asSensitive()}}},
    };
    return {.lookup =
                [roots](const QString &root) {
                    return roots.contains(root) ? std::optional(roots[root]) : std::nullopt;
                },
            .readFile = [](const QString &path) -> Result<QString> {
                if (path == "motd")
                    return QString("hello");
                return Diagnostic::error("file-not-found", "No " + path, "Check it.");
            }};
}

inline SourceLocation columnOf(qsizetype offset)
{
    return {"f", 1, int(offset + 1)};
}

inline Result<Value> evaluated(const Result<Expression> &parsed, const Scope &scope = sampleScope())
{
    return parsed ? parsed->evaluate(scope) : parsed.diagnostics();
}

inline Result<Value> evaluated(const QString &expression)
{
    return evaluated(Expression::parse(expression, columnOf));
}

/// The value as shown, with `?` for an unknown; or the errors' codes.
inline QString outcome(const Result<Value> &result)
{
    return result ? displayText(*result).replace(unknownPlaceholder, "?")
                  : codes(result.diagnostics()).join(' ');
}

/// Rows that are named after their source text.
inline void addSourceRows(std::initializer_list<std::pair<const char *, const char *>> rows)
{
    QTest::addColumn<QString>("source");
    QTest::addColumn<QString>("expected");
    for (const auto &[source, expected] : rows)
        QTest::newRow(source) << source << expected;
}

} // namespace sw::test
