#pragma once

#include "model/expressions/Cursor.h"
#include "model/expressions/Failure.h"
#include "model/expressions/TemplatePieces.h"

#include <optional>

namespace sw::language {

/// How expressions are read in Terraform's own files.
struct Dialect {
    std::function<const Function *(const QString &name)> function; ///< In place of the registry.
    bool isLegacy = false;                                         ///< Before Terraform 0.12, `%{` was text.
};

/// Recursive descent over HCL's native syntax. Parser.cpp has the expressions, TemplateParser.cpp the
/// templates.
class Parser {
public:
    enum class Start { Expression, Template };

    explicit Parser(syntax::Tree &tree, Dialect dialect = {})
        : m_tree(tree), m_cursor(tree.text), m_dialect(std::move(dialect))
    {
    }
    /// Sets the tree's root, or returns why it cannot.
    QList<Failure> parse(Start start);
    /// The value of an argument in a file of HCL, which ends with its line. Moves `position` past it, or
    /// throws a Failure.
    const syntax::Node *parseArgument(qsizetype &position);

private:
    using Node = syntax::Node;

    /// One level of nesting, with its rule for line ends, for as long as it lives.
    class Level {
    public:
        explicit Level(Parser &parser);
        Level(Parser &parser, bool lineEndsMatter);
        ~Level();
        Q_DISABLE_COPY_MOVE(Level)

    private:
        Parser &m_parser;
        std::optional<bool> m_formerRule;
    };

    /// What ends a template.
    struct Delimiter {
        enum class Kind { EndOfText, Quote, Heredoc };

        Kind kind = Kind::EndOfText;
        qsizetype opening = 0;
        QString marker;
    };

    const Node *add(syntax::Form form, qsizetype begin)
    {
        return add(std::move(form), {begin, m_cursor.position()});
    }
    const Node *add(syntax::Form form, syntax::Range range);
    void countPart();

    const Node *expression();
    const Node *enclosed(QStringView closer);
    const Node *binary(int lowestPrecedence);
    const Node *unary();
    const Node *traversal();
    std::optional<syntax::Step> step();
    const Node *primary();
    const Node *number(QStringView digits, qsizetype begin);
    const Node *named(qsizetype begin);
    const Node *call(const QString &name, qsizetype begin);
    const Node *tuple(qsizetype begin);
    const Node *object(qsizetype begin);
    const Node *objectKey();
    const Node *loop(bool yieldsMap, qsizetype begin);
    Piece loopHead();

    const Node *wholeTemplate();
    const Node *quoted(qsizetype begin);
    const Node *heredoc(qsizetype begin);
    QList<Piece> pieces(const Delimiter &delimiter);
    bool takeEnd(const Delimiter &delimiter);
    void takeCharacter(QString &text, bool inQuotes);
    QString escape();
    Piece marker();
    Piece directive();
    Piece markerOrRecovery();
    const Node *assemble(const QList<Piece> &pieces, qsizetype begin);
    const Node *body(const QList<Piece> &pieces, qsizetype &next, qsizetype begin);
    const Node *block(const QList<Piece> &pieces, qsizetype &next);

    syntax::Tree &m_tree;
    Cursor m_cursor;
    Dialect m_dialect;
    int m_depth = 0;
    int m_parts = 0;
    QList<Failure> m_failures;
    QList<qsizetype> m_foreignOpenings;
};

} // namespace sw::language
