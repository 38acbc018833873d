#pragma once

#include "model/Limits.h"
#include "model/diagnostics/Result.h"
#include "model/values/Value.h"

#include <functional>
#include <memory>
#include <optional>

namespace sw {

/// A name that an expression needs from outside: `var.env` has the root "var" and the attribute "env".
struct Reference {
    QString root;
    QString attribute; ///< Empty unless `.name` or `["name"]` follows the root.
    SourceLocation location;
    qsizetype offset = 0; ///< In the expression's text.
};

/// Work left to all the evaluations of one pass, so that many small ones cannot add up to a hang.
struct EvaluationBudget {
    qint64 steps = limits::evaluationSteps;
    qint64 weight = limits::stackWeight;
};

class FileQueries;

/// Everything that an evaluation may see.
struct Scope {
    /// The value of a root name, or nothing if there is no such name.
    std::function<std::optional<Value>(const QString &root)> lookup;
    /// The text of a file for `file()`, given the path as the user wrote it.
    std::function<Result<QString>(const QString &path)> readFile;
    EvaluationBudget *budget = nullptr; ///< When null, the evaluation has a whole budget of its own.
    /// Told of each secret that becomes part of a longer text. May be empty.
    std::function<void(const QString &secret)> onSecret;
    /// Makes a path absolute as `readFile` does, for the functions that ask `files`.
    std::function<QString(const QString &path)> absolutePath;
    FileQueries *files = nullptr;
    /// Text that differs for each call of `uuid()`, and is the same in the next run. May be unknown.
    std::function<Value()> nextSeed;
};

namespace syntax {
struct Tree;
}

/// A parsed template or expression in HCL's native syntax. Immutable and cheap to copy.
class Expression {
public:
    /// Maps an offset in the text to its place in the file. It is kept for errors in evaluation.
    using Locator = std::function<SourceLocation(qsizetype offset)>;

    /// Text with `${...}` and `%{...}`. One lone `${...}` keeps its type; blank space around it is
    /// ignored unless the result is text.
    static Result<Expression> parseTemplate(const QString &text, const Locator &locator = {});
    /// A bare expression, such as `web[0].ip`.
    static Result<Expression> parse(const QString &text, const Locator &locator = {});

    /// Its free names in order of appearance; those bound by `for` are left out.
    QList<Reference> references() const;
    /// For an unknown name that may be the shell's, as in `${HOME}`: a hint that holds the line written
    /// with `$${`. Empty for any other reference.
    QString shellHint(const Reference &reference) const;
    const syntax::Tree &tree() const { return *m_tree; }

    /// A result carries the marks of all that decided it. Picking an element takes that element's marks and
    /// its container's own, not its neighbours'. A part that is skipped because something is unknown
    /// contributes the deep marks of all that it refers to, since an apply may yet evaluate it.
    Result<Value> evaluate(const Scope &scope) const;

private:
    explicit Expression(std::shared_ptr<const syntax::Tree> tree) : m_tree(std::move(tree)) {}

    std::shared_ptr<const syntax::Tree> m_tree;
};

/// Whether text has `${` or `%{` in it, escaped or not, and so must be read as a template.
bool isTemplate(const QString &text);
/// Text as a template that gives just that text.
QString escapedTemplate(QString text);
/// Whether it can follow a dot in an expression, as the keys of resources and variables must.
bool isIdentifier(const QString &name);

} // namespace sw
