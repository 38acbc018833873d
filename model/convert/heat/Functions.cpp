#include "model/Limits.h"
#include "model/Translation.h"
#include "model/convert/SecretText.h"
#include "model/convert/heat/Translator.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw::convert::heat {
namespace {

Term called(const QString &function, const std::vector<Term> &arguments, Term::Type type)
{
    return Term::computed(function + '(' + Term::list(arguments).code().sliced(1).chopped(1) + ')', type);
}

bool allHaveForm(const std::vector<Term> &terms, Term::Form form)
{
    return std::ranges::all_of(terms,
                               [form](const Term &term) { return term.form == form || term.isNull(); });
}

Term joinedLists(std::vector<Term> lists)
{
    std::erase_if(lists, [](const Term &list) { return list.isNull(); });
    for (Term &list : lists)
        list = orElse(list, Term::list());
    if (lists.size() == 1)
        return lists.front();
    const Term whole{.form = Term::Form::Concat, .type = Term::Type::List, .parts = lists};
    return allHaveForm(lists, Term::Form::List) ? spliced(whole) : whole;
}

} // namespace

Term Translator::strReplace(const YamlPtr &arguments)
{
    return replaced(child(arguments, "template"), child(arguments, "params"));
}

Term Translator::legacyReplace(const YamlPtr &arguments)
{
    return replaced(arguments->items.value(1), arguments->items.value(0));
}

Term Translator::replaced(const YamlPtr &pattern, const YamlPtr &params)
{
    if (!pattern)
        throw Unsupported{Tr::tr("\"str_replace\" needs a template.")};
    std::optional<QString> knownText;
    if (pattern->isScalar()) {
        knownText = pattern->text;
    } else if (const YamlPtr file = child(pattern, "get_file")) {
        if (const Result<QString> text = textOfFile(m_sheet.pathOf(file->text)))
            knownText = *text;
    }
    Replacements replacements;
    if (params && params->entries.size() == 1 && !params->entries[0].value->isMapping()
        && (child(params, "get_param") || child(params, "get_attr") || child(params, "map_merge"))) {
        const Term given = value(params);
        if (given.form != Term::Form::Map)
            throw Unsupported{Tr::tr("What \"str_replace\" is to replace is computed.")};
        for (const Term &part : given.parts)
            replacements.emplace_back(part.node.key, asText(part));
    } else {
        // One that the text does not use need not have a counterpart.
        for (const YamlEntry &entry : entriesOf(params)) {
            if (knownText && !knownText->contains(entry.key))
                continue;
            static const QRegularExpression signs(R"(\A[\W_]+|[\W_]+\z)");
            const Term text = asText(value(entry.value));
            // Once it is put in, nothing else tells that it is to be withheld.
            const bool isSecret = entry.value->isScalar() && couldBeSecret(entry.value->text)
                                  && namesSecret(QString(entry.key).remove(signs));
            replacements.emplace_back(entry.key,
                                      isSecret ? called("sensitive", {text}, Term::Type::Text) : text);
        }
    }
    if (pattern->isScalar()) {
        replacements.insert(replacements.end(), m_bindings.begin(), m_bindings.end());
        return substituted(pattern->text, replacements);
    }
    return eachResult(value(pattern), [&](Term text) {
        if (text.isScalar())
            return substituted(text.node.text, replacements);
        std::ranges::stable_sort(replacements, std::greater(),
                                 [](const auto &pair) { return pair.first.size(); });
        for (const auto &[key, replacement] : replacements) {
            // replace() takes text between slashes for a regular expression.
            text = key.size() > 1 && key.startsWith('/') && key.endsWith('/')
                       ? called("join",
                                {replacement, called("split", {Term::text(key), text}, Term::Type::List)},
                                Term::Type::Text)
                       : called("replace", {text, Term::text(key), replacement}, Term::Type::Text);
        }
        return text;
    });
}

Term Translator::listJoin(const YamlPtr &arguments)
{
    std::vector<Term> lists = argumentsOf(arguments, 2, limits::groupSize);
    const Term separator = lists.front();
    lists.erase(lists.begin());
    const Term items = joinedLists(lists);
    if (items.form != Term::Form::List)
        return called("join", {separator, items}, Term::Type::Text);
    std::vector<Term> parts;
    for (const Term &item : items.parts) {
        if (!parts.empty())
            parts.push_back(separator);
        parts.push_back(asText(item));
    }
    return concatenated(parts);
}

Term Translator::strSplit(const YamlPtr &arguments)
{
    const std::vector<Term> given = argumentsOf(arguments, 2, 3);
    Term pieces = called("split", {given[0], given[1]}, Term::Type::List);
    if (given[0].isScalar() && given[1].isScalar()) {
        pieces = Term::list();
        for (const QString &piece : given[1].node.text.split(given[0].node.text))
            pieces.parts.push_back(Term::text(piece));
        m_sheet.import.steps += qsizetype(pieces.parts.size());
    }
    return given.size() == 3 ? picked(pieces, given[2]) : pieces;
}

Term Translator::select(const YamlPtr &arguments)
{
    const std::vector<Term> given = argumentsOf(arguments, 2, 2);
    return picked(given[1], given[0]);
}

Term Translator::listConcat(const YamlPtr &arguments)
{
    const Term lists = value(arguments);
    return lists.form == Term::Form::List
               ? joinedLists(lists.parts)
               : Term::computed("concat([], " + lists.operand() + "...)", Term::Type::List);
}

Term Translator::listConcatUnique(const YamlPtr &arguments)
{
    Term list = listConcat(arguments);
    if (list.form != Term::Form::List || !std::ranges::all_of(list.parts, &Term::isScalar))
        return called("distinct", {list}, Term::Type::List);
    QSet<QString> seen;
    std::erase_if(list.parts, [&](const Term &item) {
        const qsizetype before = seen.size();
        seen.insert(item.code());
        return seen.size() == before;
    });
    return list;
}

Term Translator::mapMerge(const YamlPtr &arguments)
{
    Term maps = value(arguments);
    if (maps.form != Term::Form::List)
        return Term::computed("merge({}, " + maps.operand() + "...)", Term::Type::Map);
    if (!allHaveForm(maps.parts, Term::Form::Map)) {
        for (Term &map : maps.parts)
            map = eachResult(map, [this](const Term &result) { return inLocal(result); });
        return called("merge", maps.parts, Term::Type::Map);
    }
    Term merged = Term::map();
    for (const Term &map : maps.parts) {
        for (const Term &entry : map.parts)
            merged.set(entry.node.key, entry);
    }
    return merged;
}

Term Translator::mapReplace(const YamlPtr &arguments)
{
    const std::vector<Term> given = argumentsOf(arguments, 2, 2);
    const auto lookedUp = [&](const QString &table, const QString &name) {
        const Term replacements = given[1].entry(table);
        return replacements.isNull() ? name
                                     : QStringLiteral("try(%1[%2], %2)").arg(replacements.operand(), name);
    };
    return Term::computed(QStringLiteral("{for key, value in %1 : %2 => %3}")
                              .arg(given[0].operand(), lookedUp("keys", "key"), lookedUp("values", "value")),
                          Term::Type::Map);
}

Term Translator::filter(const YamlPtr &arguments)
{
    const std::vector<Term> given = argumentsOf(arguments, 2, 2);
    return Term::computed(QStringLiteral("[for kept in %1 : kept if !contains(%2, kept)]")
                              .arg(given[1].operand(), given[0].code()),
                          Term::Type::List);
}

Term Translator::contains(const YamlPtr &arguments)
{
    const std::vector<Term> given = argumentsOf(arguments, 2, 2);
    return called(given[1].type == Term::Type::Text ? "strcontains" : "contains", {given[1], given[0]},
                  Term::Type::Bool);
}

Term Translator::digest(const YamlPtr &arguments)
{
    const std::vector<Term> given = argumentsOf(arguments, 2, 2);
    const QString algorithm = given[0].node.text.toLower();
    if (!QStringList{"md5", "sha1", "sha256", "sha512"}.contains(algorithm))
        throw Unsupported{Tr::tr("Only the digests md5, sha1, sha256 and sha512 have a counterpart.")};
    return called(algorithm, {given[1]}, Term::Type::Text);
}

Term Translator::makeUrl(const YamlPtr &arguments)
{
    const Term given = value(arguments);
    if (given.form != Term::Form::Map)
        throw Unsupported{Tr::tr("The parts of \"make_url\" are computed.")};
    std::vector<Term> parts;
    const auto add = [&](const QString &before, const Term &part, const QString &after = {}) {
        if (!part.isNull())
            parts.insert(parts.end(), {Term::text(before), asText(part), Term::text(after)});
    };
    const auto encoded = [](const Term &part) {
        return part.isNull() ? part : called("urlencode", {asText(part)}, Term::Type::Text);
    };
    add({}, given.entry("scheme"), ":");
    parts.push_back(Term::text("//"));
    add({}, encoded(given.entry("username")));
    add(":", encoded(given.entry("password")));
    if (!given.entry("username").isNull() || !given.entry("password").isNull())
        parts.push_back(Term::text("@"));
    const Term host = given.entry("host");
    const bool isBare6 = host.isScalar() && host.node.text.contains(':') && !host.node.text.startsWith('[');
    add(isBare6 ? "[" : "", host, isBare6 ? "]" : "");
    add(":", given.entry("port"));
    const Term path = given.entry("path");
    if (path.isScalar())
        add(path.node.text.startsWith('/') ? "" : "/", path);
    else if (!path.isNull())
        add("/", called("trimprefix", {path, Term::text("/")}, Term::Type::Text));
    if (const Term query = given.entry("query"); !query.isNull()) {
        add("?", Term::computed(R"(join("&", [for key, value in )" + query.operand()
                                + R"( : "${urlencode(key)}=${urlencode(value)}"]))"));
    }
    add("#", encoded(given.entry("fragment")));
    return concatenated(parts);
}

} // namespace sw::convert::heat
