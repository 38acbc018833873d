#include "model/Limits.h"
#include "model/Translation.h"
#include "model/convert/heat/Translator.h"

#include <QRegularExpression>

namespace sw::convert::heat {
namespace {

using Type = Term::Type;

/// Reads the part of YAQL that templates mostly use: arithmetic, comparisons, text and simple queries.
class YaqlReader {
public:
    YaqlReader(const QString &text, const Term &data)
    {
        static const QRegularExpression token(R"("[^"\\]*"|'[^'\\]*'|[0-9]+(?:\.[0-9]+)?|\w+|[<>!]=|\S)");
        for (const QRegularExpressionMatch &match : token.globalMatch(text))
            m_tokens += match.captured();
        m_context = Term::map();
        m_context.set("data", data);
    }

    Term whole()
    {
        const Term result = binary(0);
        if (!m_tokens.isEmpty())
            refuse(m_tokens.first());
        return result;
    }

private:
    [[noreturn]] static void refuse(const QString &what)
    {
        throw Unsupported{Tr::tr("Its YAQL has \"%1\", which has no counterpart.").arg(what.left(30))};
    }

    QString next() { return m_tokens.isEmpty() ? QString() : m_tokens.takeFirst(); }

    bool take(const QString &token)
    {
        const bool found = m_tokens.value(0) == token;
        if (found)
            m_tokens.removeFirst();
        return found;
    }

    std::vector<Term> listUntil(const QString &end)
    {
        std::vector<Term> items;
        while (!take(end)) {
            if (!items.empty() && !take(","))
                refuse(next());
            items.push_back(binary(0));
        }
        return items;
    }

    static Term combined(const Term &left, const QString &sign, const Term &right, bool isLogical)
    {
        static const QMap<QString, QString> signs{{"or", "||"}, {"and", "&&"}, {"=", "=="}, {"mod", "%"}};
        const auto either = [&](Type type) { return left.type == type || right.type == type; };
        if (sign == u"in")
            return applied("contains", {right, left});
        if (sign == u"+" && either(Type::Text))
            return concatenated({left, right});
        if (sign == u"+" && either(Type::List))
            return {.form = Term::Form::Concat, .type = Type::List, .parts = {left, right}};
        // Without a type to go by, "+" may join text, and "or" may pick a value.
        if ((sign == u"+" && !either(Type::Number))
            || (sign == u"*" && (either(Type::Text) || either(Type::List)))
            || ((sign == u"or" || sign == u"and") && !either(Type::Bool)))
            refuse(sign);
        const QString code = left.operand() + ' ' + signs.value(sign, sign) + ' ' + right.operand();
        const bool isWhole = !(left.isScalar() && left.node.text.contains('.'))
                             && !(right.isScalar() && right.node.text.contains('.'));
        return Term::computed(sign == u"/" && isWhole ? "floor(" + code + ')' : code,
                              isLogical ? Type::Bool : Type::Number);
    }

    Term binary(qsizetype level)
    {
        static const QList<QStringList> levels{
            {"or"}, {"and"}, {"=", "!=", "<", "<=", ">", ">=", "in"}, {"+", "-"}, {"*", "/", "mod"}};
        if (level == levels.size())
            return postfix();
        if (++m_depth > limits::expressionDepth * 2)
            throw Unsupported{Tr::tr("Its YAQL is nested too deeply.")};
        Term left = level == 2 && take("not") ? Term::computed('!' + binary(2).operand(), Type::Bool)
                                              : binary(level + 1);
        while (levels[level].contains(m_tokens.value(0))) {
            const QString sign = next();
            left = combined(left, sign, binary(level + 1), level < 3);
            left = left.form == Term::Form::Leaf ? left : Term::computed(left.code(), left.type);
        }
        --m_depth;
        return left;
    }

    static Term applied(const QString &name, const std::vector<Term> &arguments)
    {
        // By name and number of arguments, the receiver included.
        static const QHash<QString, std::pair<QString, Type>> functions{
            {"len/1", {"length(%1)", Type::Number}},
            {"int/1", {"floor(%1)", Type::Number}},
            {"float/1", {"tonumber(%1)", Type::Number}},
            {"str/1", {"tostring(%1)", Type::Text}},
            {"abs/1", {"abs(%1)", Type::Number}},
            {"max/1", {"max(%1...)", Type::Number}},
            {"min/1", {"min(%1...)", Type::Number}},
            {"max/2", {"max(%1, %2)", Type::Number}},
            {"min/2", {"min(%1, %2)", Type::Number}},
            {"sum/1", {"sum(%1)", Type::Number}},
            {"range/1", {"range(%1)", Type::List}},
            {"range/2", {"range(%1, %2)", Type::List}},
            {"first/1", {"%1[0]", Type::Unknown}},
            {"last/1", {"reverse(%1)[0]", Type::Unknown}},
            {"flatten/1", {"flatten(%1)", Type::List}},
            {"distinct/1", {"distinct(%1)", Type::List}},
            {"toList/1", {"%1", Type::List}},
            {"keys/1", {"keys(%1)", Type::List}},
            {"values/1", {"values(%1)", Type::List}},
            {"get/2", {"lookup(%1, %2, null)", Type::Unknown}},
            {"get/3", {"lookup(%1, %2, %3)", Type::Unknown}},
            {"contains/2", {"contains(%1, %2)", Type::Bool}},
            {"toLower/1", {"lower(%1)", Type::Text}},
            {"toUpper/1", {"upper(%1)", Type::Text}},
            {"trim/1", {"trimspace(%1)", Type::Text}},
            {"startsWith/2", {"startswith(%1, %2)", Type::Bool}},
            {"endsWith/2", {"endswith(%1, %2)", Type::Bool}},
            {"replace/3", {"join(%3, split(%2, %1))", Type::Text}},
            {"join/2", {"join(%2, %1)", Type::Text}},
            {"split/2", {"split(%2, %1)", Type::List}}};
        if (name == u"split" && arguments.size() == 3 && arguments[2].is("1")) {
            const QString head = applied(name, {arguments[0], arguments[1]}).code() + "[0]";
            const Term start = concatenated({Term::computed(head), arguments[1]});
            return Term::list({Term::computed(head, Type::Text),
                               Term::computed("trimprefix(" + arguments[0].code() + ", " + start.code() + ')',
                                              Type::Text)});
        }
        const auto function = functions.constFind(name + '/' + QString::number(arguments.size()));
        if (function == functions.cend())
            refuse(name);
        if (name == u"join" && arguments[0].type == Type::Text)
            return Term::computed("join(" + arguments[0].code() + ", " + arguments[1].code() + ')',
                                  Type::Text);
        const QStringList pieces = function->first.split('%');
        QString code = pieces.first();
        for (const QString &piece : pieces.mid(1))
            code += arguments[piece.front().digitValue() - 1].operand() + piece.mid(1);
        return Term::computed(code, function->second);
    }

    Term query(const Term &list, bool filters)
    {
        const QString name = "each" + QString::number(m_depth);
        const Term outer = std::exchange(m_context, Term::computed(name));
        const std::vector<Term> body = listUntil(")");
        m_context = outer;
        if (body.size() != 1)
            refuse(",");
        return Term::computed(
            QStringLiteral("[for %1 in %2 : %3]")
                .arg(name, list.operand(), filters ? name + " if " + body[0].code() : body[0].code()),
            Type::List);
    }

    Term postfix()
    {
        Term term = primary();
        while (true) {
            if (take("[")) {
                const std::vector<Term> keys = listUntil("]");
                if (keys.size() != 1)
                    refuse(",");
                term = picked(term, keys[0]);
            } else if (!take(".")) {
                return term;
            } else if (const QString name = next(); !take("(")) {
                term = picked(term, Term::text(name));
            } else if (name == u"where" || name == u"select") {
                term = query(term, name == u"where");
            } else {
                std::vector<Term> arguments = listUntil(")");
                arguments.insert(arguments.begin(), term);
                term = applied(name, arguments);
            }
        }
    }

    Term primary()
    {
        const QString token = next();
        if (token == u"$")
            return m_context;
        if (token == u"[")
            return Term::list(listUntil("]"));
        if (token == u"(") {
            const std::vector<Term> inner = listUntil(")");
            return inner.size() == 1 ? inner[0] : (refuse(","), Term());
        }
        if (token.size() > 1 && (token.startsWith('"') || token.startsWith('\'')))
            return Term::text(token.sliced(1).chopped(1));
        if (token == u"true" || token == u"false" || (!token.isEmpty() && token.front().isDigit()))
            return Term::of(Node::plain(token));
        if (token == u"null")
            return {};
        if (!take("("))
            refuse(token);
        return applied(token, listUntil(")"));
    }

    QStringList m_tokens;
    Term m_context; ///< What `$` stands for.
    int m_depth = 0;
};

} // namespace

Term Translator::yaql(const YamlPtr &arguments)
{
    const Term expression = value(child(arguments, "expression"));
    if (!expression.isScalar())
        throw Unsupported{Tr::tr("Its YAQL is computed.")};
    return YaqlReader(expression.node.text, value(child(arguments, "data"))).whole();
}

} // namespace sw::convert::heat
