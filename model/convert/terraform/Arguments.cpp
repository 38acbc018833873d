#include "model/convert/terraform/Arguments.h"

#include "model/Translation.h"

#include <algorithm>

namespace sw::convert::terraform {
namespace {

QString effectiveName(const Item &item)
{
    return item.name == u"dynamic" ? item.labels.value(0) : item.name;
}

/// Whether leaving the argument out comes to the same.
bool asksForNothing(const QString &name, const Item &item)
{
    static const QStringList onByDefault{"enable_snat", "admin_state_up", "enabled"};
    if (!item.value)
        return item.body.empty();
    const syntax::Node &value = unwrapped(*item.value);
    if (const auto *literal = value.as<syntax::Literal>()) {
        return literal->value.isNull() || literal->value == ""
               || wordOf(&value) == (onByDefault.contains(name) ? u"true" : u"false");
    }
    return (value.as<syntax::Tuple>() || value.as<syntax::Object>()) && value.children().isEmpty();
}

} // namespace

Arguments::Arguments(Translator translator, Item block, QString title, Node &holder)
    : m_translator(std::move(translator)), m_block(std::move(block)), m_title(std::move(title)),
      m_holder(&holder)
{
    // In JSON, the labels of "dynamic" are keys.
    std::vector<Item> body;
    for (const Item &item : m_block.body) {
        const auto blocks =
            item.name == u"dynamic" ? m_translator.project().reader.blocksOf(item, 1) : std::nullopt;
        for (const Item &each : blocks.value_or(std::vector{item}))
            body.push_back(each);
    }
    m_block.body = body;
}

bool Arguments::has(const QString &name) const
{
    return std::ranges::count(m_block.body, name, effectiveName) > 0;
}

void Arguments::note(const Item &item)
{
    Project &project = m_translator.project();
    project.place = item.place;
    if (!m_taken.contains(item.name))
        project.comments = joinedComments(project.comments, item.comment);
}

const syntax::Node *Arguments::takeSyntax(const QString &name)
{
    const Item *item = m_block.find(name);
    if (!item)
        return nullptr;
    note(*item);
    m_taken += name;
    return &m_translator.project().reader.valueOf(*item);
}

Code Arguments::takeWith(const QString &name, const std::function<Code(const syntax::Node &)> &translate)
{
    try {
        const syntax::Node *value = takeSyntax(name);
        return value ? translate(*value) : Code::null();
    } catch (const Untranslatable &failure) {
        leaveOut(name, failure.why);
        return Code::null();
    }
}

Code Arguments::take(const QString &name)
{
    return takeWith(name, [this](const syntax::Node &value) { return m_translator.translate(value); });
}

Code Arguments::takePath(const QString &name, bool isRead)
{
    return takeWith(name, [&](const syntax::Node &value) { return m_translator.path(value, isRead); });
}

std::list<Arguments> Arguments::takeBlocks(const QString &name, qsizetype labels)
{
    std::list<Arguments> all;
    for (const Item &item : m_block.body) {
        if (effectiveName(item) != name || m_taken.contains(name))
            continue;
        if (item.name == u"dynamic") {
            note(item);
            if (auto repeated = dynamicBlock(item))
                all.push_back(*repeated);
            continue;
        }
        const auto blocks = m_translator.project().reader.blocksOf(item, labels);
        if (!blocks)
            m_translator.project().draft.leaveOut(
                *m_holder, {m_title + '.' + name, Tr::tr("It must be written as a block."), item.place});
        for (Item block : blocks.value_or(std::vector<Item>())) {
            if (!block.body.empty())
                block.body.front().comment = joinedComments(block.comment, block.body.front().comment);
            all.emplace_back(m_translator, block, m_title + '.' + name, *m_holder);
        }
    }
    m_taken += name;
    return all;
}

std::optional<Arguments> Arguments::dynamicBlock(const Item &item)
{
    const QString name = effectiveName(item);
    const Item *source = item.find("for_each");
    const Item *content = item.find("content");
    const auto body = content ? m_translator.project().reader.blocksOf(*content) : std::nullopt;
    try {
        if (!source || !source->value || !body || body->size() != 1)
            throw Untranslatable{Tr::tr("A dynamic block needs \"for_each\" and one \"content\".")};
        const Item *named = item.find("iterator");
        const QString iterator = named ? wordOf(named->value) : name;
        Arguments inner(m_translator, body->front(), m_title + '.' + name, *m_holder);
        inner.m_loop = inner.m_translator.bindLoop(iterator, m_translator.translate(*source->value));
        const auto *either = unwrapped(*source->value).as<syntax::Conditional>();
        const auto *first = either ? either->whenTrue->as<syntax::Tuple>() : nullptr;
        const auto *second = either ? either->whenFalse->as<syntax::Tuple>() : nullptr;
        if (first && second && first->items.size() + second->items.size() == 1) {
            const Code condition = m_translator.translate(*either->condition);
            inner.m_condition = first->items.isEmpty() ? negation(condition) : condition;
            inner.m_translator.bind(iterator + ".value",
                                    m_translator.translate(*(first->items + second->items).first()));
            inner.m_translator.bind(iterator + ".key", Code::of(0));
        }
        return inner;
    } catch (const Untranslatable &failure) {
        m_translator.project().draft.leaveOut(*m_holder, {m_title + '.' + name, failure.why, item.place});
        return std::nullopt;
    }
}

Code Arguments::forEachTurn(const Code &value) const
{
    if (!isDynamic())
        return value;
    if (value.form)
        m_translator.project().keepComments(*value.form);
    return m_condition ? choice(*m_condition, Code::list({value}), Code::list({}))
                       : Code::tight('[' + m_loop + " : " + value.text + ']');
}

Code Arguments::ifPresent(const Code &value) const
{
    if (!isDynamic() || value.isNull())
        return value;
    Code present =
        m_condition ? choice(*m_condition, value, Code::null()) : Code::call("one", {forEachTurn(value)});
    present.shape.mayBeBlank = true;
    return present;
}

void Arguments::skip(const QStringList &names)
{
    for (const QString &name : names) {
        if (const Item *item = m_block.find(name))
            note(*item);
        m_taken += name;
    }
}

void Arguments::leaveOut(const QString &name, const QString &why)
{
    const auto item = std::ranges::find(m_block.body, name, effectiveName);
    m_taken += name;
    m_translator.project().draft.leaveOut(
        *m_holder, {m_title + '.' + name, why, item == m_block.body.end() ? m_block.place : item->place});
}

QStringList Arguments::remaining() const
{
    QStringList names;
    for (const Item &item : m_block.body) {
        if (!m_taken.contains(effectiveName(item)))
            names += effectiveName(item);
    }
    names.removeDuplicates();
    return names;
}

void Arguments::finish()
{
    for (const Item &item : m_block.body) {
        const QString name = effectiveName(item);
        if (!m_taken.contains(name) && !asksForNothing(name, item))
            leaveOut(name, Tr::tr("There is no such setting here."));
    }
}

} // namespace sw::convert::terraform
