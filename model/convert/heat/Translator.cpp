#include "model/convert/heat/Translator.h"

#include "model/Limits.h"
#include "model/Translation.h"

#include <algorithm>

namespace sw::convert::heat {
namespace {

/// Longer code is easier to read as YAML, in a local of its own.
constexpr qsizetype longestInlineCode = 160;
constexpr qsizetype mostUnrolledItems = 500;

Term truthTerm(const Term &term)
{
    if (term.isScalar())
        return Term::flag(QStringList{"true", "yes", "on"}.contains(term.node.text.toLower()));
    return term.isNull() ? Term::flag(false) : term;
}

} // namespace

Term Translator::value(const YamlPtr &node)
{
    if (!node)
        return {};
    m_sheet.import.steps += 1 + node->text.size() / 64;
    if (m_sheet.import.steps > limits::yamlNodes)
        throw Unsupported{Tr::tr("The templates come to more than %1 values.").arg(limits::yamlNodes)};
    Term term = untagged(node);
    term.node.key.clear();
    term.node.comment.clear();
    term.node.origin = node->location;
    return term;
}

Term Translator::untagged(const YamlPtr &node)
{
    // By name: the version that brought it. In an earlier one, such a map is data.
    static const QHash<QString, std::pair<QString, Function>> functions{
        {"get_param", {{}, &Translator::getParam}},
        {"get_resource", {{}, &Translator::getResource}},
        {"get_attr", {{}, &Translator::getAttr}},
        {"get_file", {{}, &Translator::getFile}},
        {"list_join", {{}, &Translator::listJoin}},
        {"str_replace", {{}, &Translator::strReplace}},
        {"str_replace_strict", {{}, &Translator::strReplace}},
        {"str_replace_vstrict", {{}, &Translator::strReplace}},
        {"str_split", {{}, &Translator::strSplit}},
        {"repeat", {"2015-04-30", &Translator::repeat}},
        {"digest", {"2015-04-30", &Translator::digest}},
        {"map_merge", {{}, &Translator::mapMerge}},
        {"map_replace", {{}, &Translator::mapReplace}},
        {"yaql", {{}, &Translator::yaql}},
        {"if", {"2016-10-14", &Translator::conditional}},
        {"filter", {"2017-02-24", &Translator::filter}},
        {"make_url", {{}, &Translator::makeUrl}},
        {"list_concat", {{}, &Translator::listConcat}},
        {"list_concat_unique", {{}, &Translator::listConcatUnique}},
        {"contains", {"2017-09-01", &Translator::contains}},
        {"Ref", {{}, &Translator::reference}},
        {"Fn::GetAtt", {{}, &Translator::getAttr}},
        {"Fn::Join", {{}, &Translator::listJoin}},
        {"Fn::Split", {{}, &Translator::strSplit}},
        {"Fn::Select", {{}, &Translator::select}},
        {"Fn::Replace", {{}, &Translator::legacyReplace}},
        {"Fn::Base64", {{}, &Translator::value}}}; // Heat leaves the encoding to Nova's client.
    if (node->isScalar()) {
        const Node scalar = scalarNode(*node);
        return scalar.form == Node::Form::Text ? substituted(scalar.text, m_bindings) : Term::of(scalar);
    }
    if (node->entries.size() == 1) {
        const YamlEntry &call = node->entries.first();
        if (const auto known = functions.constFind(call.key);
            known != functions.cend() && known->first <= m_sheet.version)
            return (this->*known->second)(call.value);
        if (call.key == u"resource_facade" || call.key.startsWith("Fn::"))
            throw Unsupported{Tr::tr("The function %1 has no counterpart.").arg(call.key)};
    }
    Term whole = node->isMapping() ? Term::map() : Term::list();
    bool hasOptionalItems = false;
    for (const YamlPtr &item : node->items) {
        whole.parts.push_back(value(item));
        hasOptionalItems = hasOptionalItems || itemsOf(child(item, "if")).size() == 2;
    }
    if (hasOptionalItems) {
        // An "if" with no second result takes its item out of the list.
        for (Term &part : whole.parts) {
            part = part.form == Term::Form::Choice && part.parts[1].isNull()
                       ? choose(Term::computed(part.head), Term::list({part.parts[0]}), Term::list())
                       : Term::list(part.isNull() ? std::vector<Term>() : std::vector{part});
        }
        whole.form = Term::Form::Concat;
    }
    for (const YamlEntry &entry : node->entries) {
        // cloud-init reads such text as octal, and people know it better than the number.
        const bool isMode = entry.key == u"permissions" && entry.value->text.startsWith('0');
        Term &part = whole.parts.emplace_back(isMode ? Term::text(entry.value->text) : value(entry.value));
        const Node key = substituted(entry.key, m_bindings).written();
        part.node.key = key.form == Node::Form::Template ? key.text : escapedTemplate(key.text);
        part.node.comment = commentOf(*node, entry);
    }
    return whole;
}

/// As Heat does it: longer keys first, and never within what was put in.
Term Translator::substituted(const QString &text, Replacements replacements) const
{
    std::erase_if(replacements,
                  [&](const auto &pair) { return pair.first.isEmpty() || !text.contains(pair.first); });
    if (replacements.empty())
        return Term::text(text);
    std::ranges::stable_sort(replacements, std::greater(),
                             [](const auto &pair) { return pair.first.size(); });
    const auto [key, replacement] = replacements.front();
    if (text == key)
        return replacement;
    replacements.erase(replacements.begin());
    const QStringList pieces = text.split(key);
    m_sheet.import.steps += pieces.size() * (1 + replacement.node.text.size() / 64);
    if (m_sheet.import.steps > limits::yamlNodes || replacements.size() > mostUnrolledItems)
        throw Unsupported{Tr::tr("Its text would be too long.")};
    std::vector<Term> parts;
    for (const QString &piece : pieces) {
        if (!parts.empty())
            parts.push_back(asText(replacement));
        parts.push_back(asText(substituted(piece, replacements)));
    }
    return concatenated(parts);
}

/// Heat replaces placeholders also in text that comes from a parameter or a file.
Term Translator::withBindings(Term computed, const QString &knownText) const
{
    for (const auto &[placeholder, replacement] : m_bindings) {
        if (knownText.contains(placeholder)) {
            computed = Term::computed(QStringLiteral("replace(%1, %2, %3)")
                                          .arg(computed.code(), quotedCode(placeholder), replacement.code()),
                                      Term::Type::Text);
        }
    }
    return computed;
}

std::vector<Term> Translator::argumentsOf(const YamlPtr &list, qsizetype least, qsizetype most)
{
    std::vector<Term> arguments;
    for (const YamlPtr &item : itemsOf(list))
        arguments.push_back(value(item));
    if (qsizetype(arguments.size()) < least || qsizetype(arguments.size()) > most)
        throw Unsupported{
            Tr::tr("The function on line %1 has the wrong number of arguments.").arg(list->location.line)};
    return arguments;
}

Term Translator::getParam(const YamlPtr &arguments)
{
    const std::vector<Term> path = argumentsOf(arguments, 1, limits::yamlNesting);
    const QString name = path[0].node.text;
    if (!path[0].isScalar())
        throw Unsupported{Tr::tr("The parameter's name is computed.")};
    // The name is what tells one stack of a project from another.
    if (name == u"OS::stack_name" || name == u"OS::stack_id" || name == u"AWS::StackName")
        return Term::computed("stack.name", Term::Type::Text);
    const auto parameter = m_sheet.parameters.constFind(name);
    if (parameter == m_sheet.parameters.cend()) {
        throw Unsupported{name.contains("::") ? Tr::tr("%1 has no counterpart.").arg(name)
                                              : Tr::tr("The template has no parameter \"%1\".").arg(name)};
    }
    Term term = Term::computed("var." + parameter->key, parameter->type);
    const Node fallback = parameter->fallback.value_or(Node());
    term.maybeEmpty = fallback.form == Node::Form::Text && fallback.text.isEmpty();
    for (auto key = path.begin() + 1; key != path.end(); ++key)
        term = picked(term, *key);
    // What a parameter lacks is empty text to Heat.
    if (path.size() > 1)
        term = Term::computed("try(" + term.code() + ", \"\")");
    return withBindings(term, fallback.text);
}

Result<QString> Translator::textOfFile(const QString &path) const
{
    const Result<QByteArray> bytes = m_sheet.import.read(path);
    return bytes ? decodeText(*bytes, path) : bytes.diagnostics();
}

Term Translator::getFile(const YamlPtr &arguments)
{
    const QString path = m_sheet.pathOf(arguments->text);
    const Result<QString> text = textOfFile(path);
    if (!text)
        throw Unsupported{text.diagnostics().first().message + '.'};
    m_sheet.import.steps += text->size() / 1024;
    return withBindings(
        Term::computed("file(" + quotedCode(m_sheet.file.pathTo(path)) + ')', Term::Type::Text), *text);
}

Term Translator::reference(const YamlPtr &arguments)
{
    return m_sheet.resources.contains(arguments->text) ? getResource(arguments) : getParam(arguments);
}

void Translator::assume(const YamlPtr &condition)
{
    if (condition && condition->isScalar())
        m_assumed += condition->text;
}

Term Translator::condition(const YamlPtr &node)
{
    if (node->isScalar() && m_sheet.conditions.contains(node->text))
        return Term::computed("local." + m_sheet.conditions[node->text], Term::Type::Bool);
    if (node->isScalar() && Term::of(scalarNode(*node)).type != Term::Type::Bool)
        throw Unsupported{Tr::tr("The template has no condition \"%1\".").arg(node->text)};
    if (const YamlPtr pair = child(node, "equals")) {
        const std::vector<Term> sides = argumentsOf(pair, 2, 2);
        return Term::computed(sides[0].operand() + " == " + sides[1].operand(), Term::Type::Bool);
    }
    if (const YamlPtr inner = child(node, "not")) {
        if (const YamlPtr pair = child(inner, "equals")) {
            const std::vector<Term> sides = argumentsOf(pair, 2, 2);
            return Term::computed(sides[0].operand() + " != " + sides[1].operand(), Term::Type::Bool);
        }
        return Term::computed('!' + condition(inner).operand(), Term::Type::Bool);
    }
    const bool isAnd = child(node, "and") != nullptr;
    QStringList operands;
    for (const YamlPtr &item : itemsOf(child(node, isAnd ? "and" : "or"))) {
        const Term part = condition(item);
        operands += child(item, "equals") || child(item, "not") ? part.code() : part.operand();
    }
    return operands.isEmpty() ? truthTerm(value(node))
                              : Term::computed(operands.join(isAnd ? " && " : " || "), Term::Type::Bool);
}

Term Translator::conditional(const YamlPtr &arguments)
{
    const QList<YamlPtr> &items = arguments->items;
    if (items.size() < 2 || items.size() > 3)
        throw Unsupported{Tr::tr("\"if\" takes a condition and one or two values.")};
    Translator whenTrue = *this;
    whenTrue.assume(items[0]);
    return choose(condition(items[0]), whenTrue.value(items[1]), value(items.value(2)));
}

Term Translator::repeat(const YamlPtr &arguments)
{
    const YamlPtr body = child(arguments, "template");
    const bool permutes = !value(child(arguments, "permutations")).is("false");
    Replacements lists;
    bool unrolls = true;
    qsizetype total = 1;
    for (const YamlEntry &entry : entriesOf(child(arguments, "for_each"))) {
        Term list = value(entry.value);
        if (list.type == Term::Type::Map) {
            // A parameter of the type json may hold either.
            list = Term::computed(QStringLiteral("try(keys(%1), %1)").arg(list.code()), Term::Type::List);
        }
        total = std::min(permutes ? total * qsizetype(list.parts.size()) : qsizetype(list.parts.size()),
                         mostUnrolledItems + 1);
        unrolls = unrolls && list.form == Term::Form::List && total <= mostUnrolledItems;
        lists.emplace_back(entry.key, list);
    }
    if (!body || lists.empty())
        throw Unsupported{Tr::tr("\"repeat\" needs \"for_each\" and \"template\".")};
    if (unrolls) {
        Term result = Term::list();
        for (qsizetype number = 0; number < total; ++number) {
            Translator inner = *this;
            qsizetype stride = total;
            for (const auto &[placeholder, list] : lists) {
                const auto size = qsizetype(list.parts.size());
                stride /= permutes ? size : 1;
                inner.bind(
                    placeholder,
                    picked(list, Term::text(QString::number(permutes ? number / stride % size : number))));
            }
            result.parts.push_back(inner.value(body));
        }
        return result;
    }
    const QString name = "item" + (m_bindings.empty() ? QString() : QString::number(m_bindings.size() + 1));
    Translator inner = *this;
    QStringList codes;
    for (const auto &[placeholder, list] : lists) {
        inner.bind(placeholder, Term::computed(lists.size() == 1 ? name
                                               : permutes ? name + '[' + QString::number(codes.size()) + ']'
                                                          : list.operand() + '[' + name + ']'));
        codes += list.operand();
    }
    const QString over = lists.size() == 1 ? codes.first()
                         : permutes        ? "setproduct(" + codes.join(", ") + ')'
                                           : "range(length(" + codes.first() + "))";
    return {.form = Term::Form::Loop,
            .type = Term::Type::List,
            .head = name + " in " + over,
            .parts = {inner.value(body)}};
}

Term Translator::inLocal(const Term &term)
{
    const bool isCollection = term.form == Term::Form::List || term.form == Term::Form::Map;
    if (!isCollection || !m_bindings.empty() || !m_assumed.isEmpty()
        || term.code().size() <= longestInlineCode)
        return term;
    const QString key = m_sheet.newLocal(m_owner + "_part");
    m_sheet.file.locals.set(key, term.written());
    return Term::computed("local." + key, term.type);
}

} // namespace sw::convert::heat
