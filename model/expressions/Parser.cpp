#include "model/expressions/Parser.h"

#include "model/Limits.h"
#include "model/Translation.h"
#include "model/diagnostics/Suggestion.h"
#include "model/expressions/Functions.h"
#include "model/expressions/ShellHabits.h"
#include "model/values/ValueText.h"

#include <algorithm>

namespace sw::language {
namespace {

using syntax::Operator;

constexpr int mostExpressionParts = 250'000;

struct BinarySymbol {
    QStringView symbol;
    Operator op;
    int precedence;
};

// A symbol comes before any that is its prefix.
constexpr BinarySymbol binarySymbols[] = {
    {u"||", Operator::Or, 1},       {u"&&", Operator::And, 2},         {u"==", Operator::Equal, 3},
    {u"!=", Operator::NotEqual, 3}, {u"<=", Operator::LessOrEqual, 4}, {u">=", Operator::GreaterOrEqual, 4},
    {u"<", Operator::Less, 4},      {u">", Operator::Greater, 4},      {u"+", Operator::Add, 5},
    {u"-", Operator::Subtract, 5},  {u"*", Operator::Multiply, 6},     {u"/", Operator::Divide, 6},
    {u"%", Operator::Modulo, 6},
};

const BinarySymbol *nextBinarySymbol(const Cursor &cursor)
{
    const QStringView rest = cursor.text().sliced(cursor.nextToken());
    for (const BinarySymbol &candidate : binarySymbols) {
        if (rest.startsWith(candidate.symbol))
            return &candidate;
    }
    return nullptr;
}

[[noreturn]] void failTooDeep(qsizetype offset)
{
    throw Failure{
        "expression-too-deep",
        Tr::tr("The expression is nested deeper than the limit of %1 levels").arg(limits::expressionDepth),
        Tr::tr("Move parts of it into locals."), offset, true};
}

const Function &knownFunction(const QString &name, qsizetype offset)
{
    if (const Function *function = findFunction(name))
        return *function;
    QStringList names;
    for (const Function &function : functions())
        names += function.name;
    const bool neverRepeats = name == u"timestamp" || name == u"plantimestamp" || name == u"bcrypt";
    throw Failure{
        "unknown-function", Tr::tr("There is no function \"%1\"").arg(name.left(80)),
        neverRepeats
            ? Tr::tr(
                  "Its value would differ in each run, so no plan would ever be empty. Pass the value in as a variable.")
            : suggestion(name, names),
        offset};
}

} // namespace

Parser::Level::Level(Parser &parser) : m_parser(parser)
{
    if (parser.m_depth >= limits::expressionDepth)
        failTooDeep(parser.m_cursor.position());
    ++parser.m_depth;
}

Parser::Level::Level(Parser &parser, bool lineEndsMatter) : Level(parser)
{
    m_formerRule = parser.m_cursor.setLineEndsMatter(lineEndsMatter);
}

Parser::Level::~Level()
{
    --m_parser.m_depth;
    if (m_formerRule)
        m_parser.m_cursor.setLineEndsMatter(*m_formerRule);
}

QList<Failure> Parser::parse(Start start)
{
    try {
        m_tree.root = start == Start::Template ? wholeTemplate() : expression();
        if (m_cursor.nextToken() < m_tree.text.size())
            m_cursor.failExpecting(Tr::tr("an operator or the end"));
    } catch (const Failure &failure) {
        m_failures += failure;
    }
    for (Failure &failure : m_failures) {
        if (m_foreignOpenings.contains(failure.offset))
            failure.hint = escapingHint(m_tree.text, failure.offset, m_foreignOpenings);
    }
    return m_failures;
}

const syntax::Node *Parser::parseArgument(qsizetype &position)
{
    m_cursor.moveTo(position);
    m_cursor.skipBlank();
    m_cursor.setLineEndsMatter(true);
    const Node *value = expression();
    position = m_cursor.position();
    return value;
}

const syntax::Node *Parser::add(syntax::Form form, syntax::Range range)
{
    countPart();
    auto node = std::make_unique<Node>(Node{std::move(form), range});
    for (const Node *child : node->children())
        node->height = std::max(node->height, child->height + 1);
    // Each splat evaluates the steps after it one level further down.
    if (const auto *path = node->as<syntax::Traversal>())
        node->height += int(std::ranges::count(path->steps, nullptr, &syntax::Step::key));
    if (node->height > limits::expressionDepth)
        failTooDeep(range.begin);
    return m_tree.nodes.emplace_back(std::move(node)).get();
}

void Parser::countPart()
{
    if (++m_parts > mostExpressionParts)
        throw Failure{"expression-too-large",
                      Tr::tr("The expression has more than the limit of %L1 parts").arg(mostExpressionParts),
                      Tr::tr("Split it up, or move its data into a file."), m_cursor.position(), true};
}

const syntax::Node *Parser::expression()
{
    const Node *condition = binary(1);
    if (!m_cursor.accept(u"?"))
        return condition;
    const Level level(*this);
    const Node *whenTrue = expression();
    m_cursor.expect(u":");
    const Node *whenFalse = expression();
    return add(syntax::Conditional{condition, whenTrue, whenFalse}, condition->range.begin);
}

const syntax::Node *Parser::enclosed(QStringView closer)
{
    const Level level(*this, false);
    const Node *inner = expression();
    m_cursor.expect(closer);
    return inner;
}

const syntax::Node *Parser::binary(int lowestPrecedence)
{
    const Node *left = unary();
    const BinarySymbol *next = nextBinarySymbol(m_cursor);
    while (next && next->precedence >= lowestPrecedence) {
        const Level level(*this);
        const int precedence = next->precedence;
        syntax::Chain chain{left};
        for (; next && next->precedence == precedence; next = nextBinarySymbol(m_cursor)) {
            m_cursor.accept(next->symbol);
            chain.links.append({next->op, binary(precedence + 1)});
        }
        left = add(std::move(chain), left->range.begin);
    }
    return left;
}

const syntax::Node *Parser::unary()
{
    const qsizetype begin = m_cursor.skipBlank();
    const bool negates = m_cursor.take(u"-");
    if (!negates && !m_cursor.take(u"!"))
        return traversal();
    const Level level(*this);
    return add(syntax::Unary{negates ? Operator::Negate : Operator::Not, unary()}, begin);
}

const syntax::Node *Parser::traversal()
{
    syntax::Traversal path{primary()};
    while (const auto next = step())
        path.steps += *next;
    return path.steps.isEmpty() ? path.source : add(path, path.source->range.begin);
}

std::optional<syntax::Step> Parser::step()
{
    using Kind = syntax::Step::Kind;
    const qsizetype begin = m_cursor.nextToken();
    const auto made = [&](Kind kind, const Node *key) {
        if (!key)
            countPart();
        return syntax::Step{kind, {begin, m_cursor.position()}, key};
    };
    if (m_cursor.accept(u"[")) {
        if (!m_cursor.accept(u"*"))
            return made(Kind::Index, enclosed(u"]"));
        m_cursor.expect(u"]");
        return made(Kind::Splat, nullptr);
    }
    if (m_cursor.sees(u"...") || !m_cursor.accept(u"."))
        return std::nullopt;
    if (m_cursor.accept(u"*"))
        return made(Kind::AttributeSplat, nullptr);
    const qsizetype keyBegin = m_cursor.skipBlank();
    if (const QStringView digits = m_cursor.takeDigits(); !digits.isEmpty())
        return made(Kind::LegacyIndex, number(digits, keyBegin));
    return made(Kind::Attribute, add(syntax::Literal{m_cursor.expectIdentifier()}, keyBegin));
}

const syntax::Node *Parser::primary()
{
    const qsizetype begin = m_cursor.skipBlank();
    if (m_cursor.take(u"("))
        return add(syntax::Parentheses{enclosed(u")")}, begin);
    if (m_cursor.take(u"["))
        return tuple(begin);
    if (m_cursor.take(u"{"))
        return object(begin);
    if (m_cursor.take(u"\""))
        return quoted(begin);
    if (m_cursor.take(u"<<"))
        return heredoc(begin);
    const QStringView digits = m_cursor.takeNumber();
    return digits.isEmpty() ? named(begin) : number(digits, begin);
}

const syntax::Node *Parser::number(QStringView digits, qsizetype begin)
{
    const auto value = parseNumber(digits.toString());
    if (!value)
        failSyntax(Tr::tr("This number is out of range"), Tr::tr("Put it in quotes to keep it as text."),
                   begin);
    return add(syntax::Literal{*value}, begin);
}

const syntax::Node *Parser::named(qsizetype begin)
{
    QString name = m_cursor.acceptIdentifier();
    if (name.isEmpty())
        m_cursor.failExpecting(Tr::tr("a value"));
    while (m_cursor.take(u"::"))
        name += "::" + m_cursor.expectIdentifier();
    if (m_cursor.sees(u"(") || name.contains(':'))
        return call(name, begin);
    if (name == u"null")
        return add(syntax::Literal{}, begin);
    if (name == u"true" || name == u"false")
        return add(syntax::Literal{name == u"true"}, begin);
    return add(syntax::Name{name}, begin);
}

const syntax::Node *Parser::call(const QString &name, qsizetype begin)
{
    m_cursor.expect(u"(");
    const Level level(*this, false);
    syntax::Call form{m_dialect.function ? m_dialect.function(name) : &knownFunction(name, begin)};
    while (!m_cursor.sees(u")")) {
        form.arguments += expression();
        form.expandsLast = m_cursor.accept(u"...");
        if (form.expandsLast || !m_cursor.accept(u","))
            break;
    }
    m_cursor.expect(u")");
    if (!form.expandsLast || form.function->isLazy())
        form.function->checkArgumentCount(form.arguments.size(), begin);
    if (form.expandsLast && form.function->isLazy())
        failSyntax(Tr::tr("%1() cannot take a list with \"...\"").arg(name),
                   Tr::tr("Write each argument out."), begin);
    return add(std::move(form), begin);
}

const syntax::Node *Parser::tuple(qsizetype begin)
{
    const Level level(*this, false);
    if (m_cursor.acceptKeyword(u"for"))
        return loop(false, begin);
    syntax::Tuple form;
    while (!m_cursor.sees(u"]")) {
        form.items += expression();
        if (!m_cursor.accept(u","))
            break;
    }
    m_cursor.expect(u"]");
    return add(std::move(form), begin);
}

const syntax::Node *Parser::object(qsizetype begin)
{
    const Level level(*this, false);
    if (m_cursor.acceptKeyword(u"for"))
        return loop(true, begin);
    syntax::Object form;
    while (!m_cursor.sees(u"}")) {
        m_cursor.skipBlank();
        m_cursor.setLineEndsMatter(true);
        const Node *key = objectKey();
        if (!m_cursor.accept(u":"))
            m_cursor.expect(u"=");
        form.items += syntax::Object::Item{key, expression()};
        const bool separated = m_cursor.accept(u",") || m_cursor.accept(u"\n");
        m_cursor.setLineEndsMatter(false);
        if (!separated)
            break;
    }
    m_cursor.expect(u"}");
    return add(std::move(form), begin);
}

const syntax::Node *Parser::objectKey()
{
    const qsizetype begin = m_cursor.position();
    const QString name = m_cursor.acceptIdentifier();
    if (!name.isEmpty() && (m_cursor.sees(u":") || (m_cursor.sees(u"=") && !m_cursor.sees(u"=="))))
        return add(syntax::Literal{name}, begin);
    m_cursor.moveTo(begin);
    const Node *key = expression();
    const auto *path = key->as<syntax::Traversal>();
    const auto isAttribute = [](const syntax::Step &next) {
        return next.kind == syntax::Step::Kind::Attribute;
    };
    if (path && path->source->as<syntax::Name>() && std::ranges::all_of(path->steps, isAttribute))
        failSyntax(Tr::tr("This key could be a reference, or text with dots"),
                   Tr::tr("Put a reference in parentheses, and text in quotes."), begin);
    return key;
}

const syntax::Node *Parser::loop(bool yieldsMap, qsizetype begin)
{
    using Yields = syntax::For::Yields;
    const Piece head = loopHead();
    syntax::For form{Yields::List, head.keyName, head.valueName, head.expression};
    m_cursor.expect(u":");
    if (yieldsMap) {
        form.key = expression();
        m_cursor.expect(u"=>");
    }
    form.value = expression();
    if (yieldsMap)
        form.yields = m_cursor.accept(u"...") ? Yields::Groups : Yields::Map;
    if (m_cursor.acceptKeyword(u"if"))
        form.condition = expression();
    m_cursor.expect(yieldsMap ? u"}" : u"]");
    return add(std::move(form), begin);
}

Piece Parser::loopHead()
{
    Piece head{.kind = Piece::Kind::For, .valueName = m_cursor.expectIdentifier()};
    if (m_cursor.accept(u","))
        head.keyName = std::exchange(head.valueName, m_cursor.expectIdentifier());
    if (!m_cursor.acceptKeyword(u"in"))
        m_cursor.failExpecting(QStringLiteral("\"in\""));
    head.expression = expression();
    return head;
}

} // namespace sw::language
