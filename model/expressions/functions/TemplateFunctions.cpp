#include "model/Translation.h"
#include "model/diagnostics/Suggestion.h"
#include "model/expressions/Access.h"
#include "model/expressions/Conversions.h"
#include "model/expressions/Failure.h"
#include "model/expressions/Invocation.h"
#include "model/yaml/SourceText.h"

#include <QDir>

namespace sw::language {
namespace {

constexpr int deepestTemplate = 8;

/// Renders one template, which sees only its variables. Its failures tell their place within it.
class TemplateRenderer {
public:
    TemplateRenderer(Invocation &call, QString name, QString text)
        : m_call(call), m_name(std::move(name)), m_text(std::move(text)), m_scope(call.evaluator.scope())
    {
        m_scope.lookup = [&variables = call.arguments.at(1)](const QString &root) {
            const auto found = variables.asMap().constFind(root);
            return found == variables.asMap().cend() ? std::nullopt
                                                     : std::optional(asElementOf(variables, *found));
        };
    }

    /// Makes the paths in it relative to its own file.
    void placeAt(const QString &path)
    {
        const Scope &outer = m_call.evaluator.scope();
        const auto beside = [folder = path.left(path.lastIndexOf('/') + 1)](const QString &inner) {
            return QDir::isAbsolutePath(inner) || inner == "~" || inner.startsWith("~/") ? inner
                                                                                         : folder + inner;
        };
        m_scope.readFile = [&outer, beside](const QString &inner) { return outer.readFile(beside(inner)); };
        if (outer.absolutePath)
            m_scope.absolutePath = [&outer, beside](const QString &inner) {
                return outer.absolutePath(beside(inner));
            };
    }

    Value render()
    {
        if (m_call.evaluator.nesting() >= deepestTemplate)
            throw Failure{
                "template-too-deep",
                Tr::tr("Templates are nested deeper than the limit of %1 levels").arg(deepestTemplate),
                Tr::tr("Look for a template that renders itself."), -1, true};
        m_call.meter.step(m_text.size() / 4);
        const Result<Expression> parsed = Expression::parseTemplate(
            m_text, [](qsizetype offset) { return SourceLocation{.column = int(offset)}; });
        if (!parsed) {
            const Diagnostic &cause = parsed.diagnostics().first();
            fail({cause.code, cause.message, cause.hint, cause.location.column});
        }
        checkNames(*parsed);
        try {
            return valueOf(*parsed->tree().root);
        } catch (const Failure &failure) {
            fail(failure);
        }
    }

private:
    /// Also in a branch that is not taken, where a slip would wait for another day.
    void checkNames(const Expression &expression) const
    {
        const Value &variables = m_call.arguments.at(1);
        for (const Reference &reference : expression.references()) {
            if (variables.asMap().contains(reference.root))
                continue;
            const QString match = variables.marks().sensitive
                                      ? QString()
                                      : closestMatch(reference.root, variables.asMap().keys());
            const QString hint = match.isEmpty()
                                     ? Tr::tr("A template sees only the map that it is given. Add it there.")
                                     : Tr::tr("Did you mean \"%1\"?").arg(match);
            fail({"unknown-name", Tr::tr("The template is given no \"%1\"").arg(reference.root.left(80)),
                  (hint + '\n' + expression.shellHint(reference)).trimmed(), reference.offset});
        }
    }

    Value valueOf(const syntax::Node &root)
    {
        Value value =
            Evaluator(m_scope, m_call.meter.budget(), m_call.evaluator.nesting() + 1).evaluate(root);
        // In a stack file the line end after a lone ${...} is nothing. Here it is part of the text.
        const auto *lone = root.as<syntax::Interpolation>();
        if (!lone || value.isString() || value.isUnknown()
            || (lone->blankBefore + lone->blankAfter).isEmpty())
            return value;
        return m_call.newText(lone->blankBefore + textOf(value) + lone->blankAfter).withMarks(value.marks());
    }

    [[noreturn]] void fail(Failure failure) const
    {
        const SourceLocation place =
            SourceText(m_name, m_text).location(std::max<qsizetype>(failure.offset, 0));
        failure.offset = -1;
        if (m_call.arguments.at(0).holdsSecret())
            throw Failure{
                failure.code, Tr::tr("Line %1 of a sensitive template has an error").arg(place.line),
                Tr::tr("To see it, wrap the first argument in nonsensitive()."), -1, failure.isLimit};
        failure.message = place.toString() + ": " + failure.message;
        throw std::move(failure);
    }

    Invocation &m_call;
    QString m_name;
    QString m_text;
    Scope m_scope;
};

Value callTemplatefile(Invocation &call)
{
    TemplateRenderer renderer(call, call.text(0), call.fileText());
    renderer.placeAt(call.text(0));
    return renderer.render();
}

Value callTemplatestring(Invocation &call)
{
    return TemplateRenderer(call, Tr::tr("template"), call.text(0)).render();
}

} // namespace

QList<Function> templateFunctions()
{
    const Parameter variables{"variables", Takes::Map, Reads::Surface};
    return {
        {"templatefile",
         {{"path", Takes::Text}, variables},
         callTemplatefile,
         QT_TRANSLATE_NOOP("Functions", "A file rendered as a template that sees the map's entries.")},
        {"templatestring",
         {{"template", Takes::Text}, variables},
         callTemplatestring,
         QT_TRANSLATE_NOOP("Functions", "Text rendered as a template that sees the map's entries.")},
    };
}

} // namespace sw::language
