#include "model/expressions/Expression.h"

#include "model/expressions/Evaluator.h"
#include "model/expressions/Parser.h"
#include "model/expressions/ShellHabits.h"

#include <QRegularExpression>

namespace sw {
namespace {

using language::Failure;
using language::Parser;

Diagnostic diagnosticOf(const Failure &failure, const syntax::Tree &tree)
{
    return Diagnostic::error(failure.code, failure.message,
                             failure.lateHint ? failure.lateHint() : failure.hint,
                             tree.locate(std::max<qsizetype>(failure.offset, 0)));
}

Result<std::shared_ptr<const syntax::Tree>> parseTree(const QString &text, const Expression::Locator &locator,
                                                      Parser::Start start)
{
    const auto tree = std::make_shared<syntax::Tree>(syntax::Tree{text, locator});
    Diagnostics errors;
    for (const Failure &failure : Parser(*tree).parse(start))
        errors += diagnosticOf(failure, *tree);
    if (!errors.isEmpty())
        return errors;
    return std::shared_ptr<const syntax::Tree>(tree);
}

} // namespace

Result<Expression> Expression::parseTemplate(const QString &text, const Locator &locator)
{
    const auto tree = parseTree(text, locator, Parser::Start::Template);
    return tree ? Result(Expression(*tree)) : tree.diagnostics();
}

Result<Expression> Expression::parse(const QString &text, const Locator &locator)
{
    const auto tree = parseTree(text, locator, Parser::Start::Expression);
    return tree ? Result(Expression(*tree)) : tree.diagnostics();
}

QList<Reference> Expression::references() const
{
    QList<Reference> found;
    for (const syntax::FreeName &name : syntax::freeNames(*m_tree->root))
        found.append({name.name, name.path.value(0).asString(), m_tree->locate(name.offset), name.offset});
    return found;
}

QString Expression::shellHint(const Reference &reference) const
{
    const QStringView text = m_tree->text;
    const qsizetype opening = reference.offset - 2;
    if (opening < 0 || !text.mid(opening).startsWith(u"${"))
        return {};
    language::Cursor cursor(text);
    cursor.moveTo(reference.offset);
    cursor.acceptIdentifier();
    return cursor.peek() == '.' ? QString() : language::escapingHint(text, opening);
}

Result<Value> Expression::evaluate(const Scope &scope) const
{
    EvaluationBudget ownBudget;
    try {
        const Value result =
            language::Evaluator(scope, scope.budget ? *scope.budget : ownBudget).evaluate(*m_tree->root);
        language::Meter::checkSize(result.weight(), result.depth());
        return result;
    } catch (const Failure &failure) {
        Diagnostic error = diagnosticOf(failure, *m_tree);
        const QString escaping =
            failure.code == u"unknown-name" ? shellHint({.offset = failure.offset}) : QString();
        if (!escaping.isEmpty())
            error.hint += '\n' + escaping;
        return error;
    }
}

bool isTemplate(const QString &text)
{
    return text.contains(u"${") || text.contains(u"%{");
}

QString escapedTemplate(QString text)
{
    return text.replace("${", "$${").replace("%{", "%%{");
}

bool isIdentifier(const QString &name)
{
    static const QRegularExpression identifier(R"(\A[A-Za-z_][A-Za-z0-9_-]*\z)");
    return identifier.match(name).hasMatch();
}

} // namespace sw
