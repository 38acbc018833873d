#pragma once

#include "model/diagnostics/Diagnostic.h"
#include "model/values/Value.h"

#include <functional>
#include <memory>
#include <variant>
#include <vector>

namespace sw {
struct Function;
}

/// HCL's expressions and templates as a tree. Runs of operators and of accessors are lists, not nested
/// nodes, so the parser's bound on a tree's height bounds every recursion over it.
namespace sw::syntax {

struct Node;

/// Offsets in Tree::text.
struct Range {
    qsizetype begin = 0;
    qsizetype end = 0;
};

enum class Operator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Negate,
    Not
};

struct Literal {
    Value value;
};

struct Name {
    QString name;
};

struct Parentheses {
    const Node *inner;
};

struct Tuple {
    QList<const Node *> items;
};

struct Object {
    struct Item {
        const Node *key;
        const Node *value;
    };
    QList<Item> items;
};

struct Unary {
    Operator op;
    const Node *operand;
};

/// Operators of one precedence, applied from the left.
struct Chain {
    struct Link {
        Operator op;
        const Node *operand;
    };
    const Node *first;
    QList<Link> links;
};

struct Conditional {
    const Node *condition;
    const Node *whenTrue;
    const Node *whenFalse;
};

struct Step {
    /// `.name`, `[key]`, `.0`, `[*]` and `.*`.
    enum class Kind { Attribute, Index, LegacyIndex, Splat, AttributeSplat };

    Kind kind;
    Range range;
    const Node *key = nullptr; ///< A literal for `.name` and `.0`; null for a splat.
};

struct Traversal {
    const Node *source;
    QList<Step> steps;
};

struct Call {
    const Function *function;
    QList<const Node *> arguments;
    bool expandsLast = false;
};

/// `[for ...]`, `{for ...}` or `%{for ...}`.
struct For {
    enum class Yields { List, Map, Groups, Text };

    Yields yields = Yields::List;
    QString keyName; ///< May be empty.
    QString valueName;
    const Node *collection = nullptr;
    const Node *key = nullptr; ///< For Map and Groups.
    const Node *value = nullptr;
    const Node *condition = nullptr; ///< May be null.
};

/// Parts that are joined as text. `%{if}` is a Conditional between two of these.
struct Template {
    QList<const Node *> parts;
};

/// A template that is one `${...}`, and so keeps its type. The blank space is put around text only.
struct Interpolation {
    const Node *inner;
    QString blankBefore;
    QString blankAfter;
};

using Form = std::variant<Literal, Name, Parentheses, Tuple, Object, Unary, Chain, Conditional, Traversal,
                          Call, For, Template, Interpolation>;

struct Node {
    Form form;
    Range range;
    int height = 1;

    template <typename T>
    const T *as() const
    {
        return std::get_if<T>(&form);
    }
    QList<const Node *> children() const;
};

struct Tree {
    QString text;
    std::function<SourceLocation(qsizetype offset)> locator; ///< May be null.
    const Node *root = nullptr;
    std::vector<std::unique_ptr<const Node>> nodes;

    SourceLocation locate(qsizetype offset) const { return locator ? locator(offset) : SourceLocation(); }
};

/// A use of a name that no `for` binds.
struct FreeName {
    QString name;
    qsizetype offset = 0;
    Value::List path; ///< The literal keys that follow it: "env" in `var.env`.
};

QList<FreeName> freeNames(const Node &node);

} // namespace sw::syntax
