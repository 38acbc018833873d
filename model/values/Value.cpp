#include "model/values/Value.h"

#include <algorithm>
#include <iterator>

namespace sw {
namespace {

constexpr qint64 weightOfAnyValue = 8;
constexpr qint64 heaviest = qint64(1) << 60;

void collectSources(const Value &value, QStringList &sources)
{
    sources += value.marks().sources;
    for (const Value &item : value.asList())
        collectSources(item, sources);
    for (const Value &entry : value.asMap())
        collectSources(entry, sources);
}

} // namespace

struct Value::Container {
    List items;
    Map entries;
    bool known = true;
    bool secret = false;
    qint64 weight = 0;
    int depth = 1;

    void account(const Value &child)
    {
        known = known && child.isKnown();
        secret = secret || child.holdsSecret();
        weight = std::min(heaviest, weight + child.weight());
        depth = std::max(depth, child.depth() + 1);
    }
};

Marks &Marks::operator|=(const Marks &other)
{
    sensitive = sensitive || other.sensitive;
    if (sources.isEmpty()) {
        sources = other.sources;
    } else if (!other.sources.isEmpty() && sources != other.sources) {
        QStringList merged;
        std::ranges::set_union(std::as_const(sources), other.sources, std::back_inserter(merged));
        sources = merged;
    }
    return *this;
}

Value::Value(List items) : m_type(Type::List)
{
    auto container = std::make_shared<Container>();
    for (const Value &item : std::as_const(items))
        container->account(item);
    container->items = std::move(items);
    m_container = std::move(container);
}

Value::Value(Map entries) : m_type(Type::Map)
{
    auto container = std::make_shared<Container>();
    for (auto it = entries.cbegin(); it != entries.cend(); ++it) {
        container->weight += it.key().size();
        container->account(*it);
    }
    container->entries = std::move(entries);
    m_container = std::move(container);
}

Value Value::unknown()
{
    Value value;
    value.m_type = Type::Unknown;
    return value;
}

Value Value::resource(const QString &address, Map attributes)
{
    Value value(std::move(attributes));
    value.m_text = address;
    value.m_marks.sources = {address};
    return value;
}

Value Value::outputsOf(const QString &address, Map outputs)
{
    Value value(std::move(outputs));
    value.m_text = address;
    return value;
}

const Value::List &Value::asList() const
{
    static const List none;
    return m_container ? m_container->items : none;
}

const Value::Map &Value::asMap() const
{
    static const Map none;
    return m_container ? m_container->entries : none;
}

Value Value::operator[](const QString &key) const
{
    return (isUnknown() ? unknown() : asMap().value(key)).withMarks(m_marks);
}

bool Value::isBlank() const
{
    return isNull() || *this == "" || *this == List() || *this == Map();
}

bool Value::isKnown() const
{
    return m_container ? m_container->known : !isUnknown();
}

bool Value::holdsSecret() const
{
    return m_marks.sensitive || (m_container && m_container->secret);
}

qint64 Value::weight() const
{
    return weightOfAnyValue + (m_container ? m_container->weight : m_text.size());
}

int Value::depth() const
{
    return m_container ? m_container->depth : 0;
}

Marks Value::deepMarks() const
{
    if (!m_container)
        return m_marks;
    Marks all{.sensitive = holdsSecret()};
    collectSources(*this, all.sources);
    all.sources.sort();
    all.sources.erase(std::unique(all.sources.begin(), all.sources.end()), all.sources.end());
    return all;
}

Value Value::withMarks(const Marks &added) const
{
    Value marked = *this;
    marked.m_marks |= added;
    return marked;
}

Value Value::revealed() const
{
    Value plain = *this;
    if (m_container && m_container->secret) {
        auto container = std::make_shared<Container>(*m_container);
        for (Value &item : container->items)
            item = item.revealed();
        for (Value &entry : container->entries)
            entry = entry.revealed();
        container->secret = false;
        plain.m_container = std::move(container);
    }
    plain.m_marks.sensitive = false;
    return plain;
}

Value Value::withoutSources() const
{
    Value bare = *this;
    if (m_container) {
        auto container = std::make_shared<Container>(*m_container);
        for (Value &item : container->items)
            item = item.withoutSources();
        for (Value &entry : container->entries)
            entry = entry.withoutSources();
        bare.m_container = std::move(container);
    }
    bare.m_marks.sources.clear();
    return bare;
}

bool Value::operator==(const Value &other) const
{
    if (m_type != other.m_type)
        return false;
    if (m_container)
        return m_container == other.m_container || (asList() == other.asList() && asMap() == other.asMap());
    return m_number == other.m_number && m_text == other.m_text;
}

} // namespace sw
