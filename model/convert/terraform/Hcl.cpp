#include "model/convert/terraform/Hcl.h"

#include "model/Translation.h"
#include "model/expressions/Expression.h"
#include "model/expressions/Parser.h"
#include "model/values/ValueText.h"
#include "model/yaml/Yaml.h"

#include <algorithm>

namespace sw::convert::terraform {

const Item *Item::find(const QString &wanted) const
{
    const auto found = std::ranges::find(body, wanted, &Item::name);
    return found == body.end() ? nullptr : &*found;
}

Result<Item> HclReader::read(const QByteArray &bytes, const QString &file)
{
    const Result<QString> text = decodeText(bytes, file);
    if (!text)
        return text.diagnostics();
    return file.endsWith(u".json") ? readJson(bytes, file) : readNative(*text, file);
}

/// As YAML, which gives places and order.
Result<Item> HclReader::readJson(const QByteArray &bytes, const QString &file)
{
    Diagnostics problems;
    const YamlPtr root = parseYaml(bytes, file, problems, true);
    if (root && !root->isMapping()) {
        problems += Diagnostic::error("hcl-syntax", Tr::tr("This file must hold one JSON object."),
                                      Tr::tr("Check it with \"terraform validate\"."), {file, 1, 1});
    }
    const syntax::Node *whole = hasErrors(problems) || !root ? nullptr : fromJson(*root, problems);
    if (!whole || hasErrors(problems))
        return problems;
    return blocksOf({.value = whole, .place = root->location})->front();
}

const syntax::Node *HclReader::fromJson(const YamlNode &json, Diagnostics &problems)
{
    if (json.isSequence()) {
        syntax::Tuple list;
        for (const YamlPtr &item : json.items)
            list.items += fromJson(*item, problems);
        return make(list);
    }
    if (json.isMapping()) {
        syntax::Object map;
        QString comment;
        for (const YamlEntry &entry : json.entries) {
            if (entry.key == u"//") {
                comment = entry.value->text;
                continue;
            }
            const syntax::Node *key = fromJson({.location = entry.keyLocation, .text = entry.key}, problems);
            m_places[key] = entry.keyLocation;
            m_comments[key] = std::exchange(comment, {});
            map.items += syntax::Object::Item{key, fromJson(*entry.value, problems)};
        }
        return make(map);
    }
    if (json.plain)
        return make(syntax::Literal{parseNumber(json.text) ? *parseNumber(json.text) : untypedValue(json)});
    // In a file of values, text is never a template.
    if (!isTemplate(json.text) || json.location.file.endsWith(u".tfvars.json"))
        return make(syntax::Literal{json.text});
    syntax::Tree &tree = m_trees.emplace_back(syntax::Tree{json.text});
    const language::Dialect dialect{[this](const QString &name) { return &standIn(name); }};
    for (const language::Failure &failure :
         language::Parser(tree, dialect).parse(language::Parser::Start::Template))
        problems += Diagnostic::error(failure.code, failure.message, failure.hint, json.location);
    return tree.root ? tree.root : make(syntax::Literal{});
}

const syntax::Node *HclReader::make(syntax::Form form)
{
    return &m_made.emplace_back(syntax::Node{std::move(form)});
}

/// Takes any arguments. A function that we lack must cost one field, not the whole file.
const Function &HclReader::standIn(const QString &name)
{
    const Function function{name, {{.name = "values", .count = Parameter::Count::Any}}, nullptr, ""};
    return m_functions.try_emplace(name, function).first->second;
}

const syntax::Node &HclReader::valueOf(const Item &item)
{
    if (item.value)
        return *item.value;
    syntax::Object map;
    for (const Item &entry : item.body) {
        const syntax::Node *key = make(syntax::Literal{entry.name});
        m_comments[key] = entry.comment;
        map.items += syntax::Object::Item{key, &valueOf(entry)};
    }
    const syntax::Node *value = make(map);
    for (auto label = item.labels.crbegin(); label != item.labels.crend(); ++label)
        value = make(syntax::Object{{{make(syntax::Literal{*label}), value}}});
    return *value;
}

Item HclReader::entryOf(const syntax::Object::Item &entry, const SourceLocation &around) const
{
    return {.name = wordOf(entry.key),
            .value = entry.value,
            .place = m_places.value(entry.key, around),
            .comment = commentOn(entry.key)};
}

std::optional<std::vector<Item>> HclReader::blocksOf(const Item &item, qsizetype labels) const
{
    if (item.labels.size() > labels)
        return std::nullopt;
    std::vector<Item> inner;
    if (const auto *list = item.value ? item.value->as<syntax::Tuple>() : nullptr) {
        for (const syntax::Node *member : list->items)
            inner.push_back({item.name, item.labels, member, {}, item.place, commentOn(member)});
    } else {
        Item block = item;
        if (const auto *map = item.value ? item.value->as<syntax::Object>() : nullptr) {
            for (const syntax::Object::Item &entry : map->items)
                block.body.push_back(entryOf(entry, item.place));
        } else if (item.value) {
            return std::nullopt;
        }
        block.value = nullptr;
        if (block.labels.size() == labels)
            return std::vector{block};
        for (Item entry : block.body) {
            entry.labels = item.labels + QStringList{entry.name} + entry.labels;
            entry.name = item.name;
            inner.push_back(entry);
        }
    }
    std::vector<Item> all;
    for (const Item &member : inner) {
        const auto blocks = blocksOf(member, labels);
        if (!blocks)
            return std::nullopt;
        all.insert(all.end(), blocks->begin(), blocks->end());
    }
    if (!all.empty())
        all.front().comment = joinedComments(item.comment, all.front().comment);
    return all;
}

const syntax::Node &HclReader::unquoted(const syntax::Node &node)
{
    const auto *literal = unwrapped(node).as<syntax::Literal>();
    if (!literal || !literal->value.isString())
        return unwrapped(node);
    syntax::Tree &tree = m_trees.emplace_back(syntax::Tree{literal->value.asString()});
    const language::Dialect dialect{[this](const QString &name) { return &standIn(name); }};
    return language::Parser(tree, dialect).parse(language::Parser::Start::Expression).isEmpty() ? *tree.root
                                                                                                : node;
}

const syntax::Node &unwrapped(const syntax::Node &node)
{
    if (const auto *brackets = node.as<syntax::Parentheses>())
        return unwrapped(*brackets->inner);
    const auto *lone = node.as<syntax::Interpolation>();
    return lone && lone->blankBefore.isEmpty() && lone->blankAfter.isEmpty() ? unwrapped(*lone->inner) : node;
}

QString wordOf(const syntax::Node *node)
{
    if (const auto *literal = node ? unwrapped(*node).as<syntax::Literal>() : nullptr)
        return scalarText(literal->value).value_or(QString());
    const auto *name = node ? node->as<syntax::Name>() : nullptr;
    return name ? name->name : QString();
}

QString joinedComments(const QString &first, const QString &second)
{
    return first.isEmpty() || second.isEmpty() ? first + second : first + '\n' + second;
}

} // namespace sw::convert::terraform
