#include "model/expressions/Meter.h"

#include "model/Translation.h"
#include "model/expressions/Failure.h"

#include <QSet>

#include <algorithm>

namespace sw::language {
namespace {

// Charges in proportion to the memory taken, where a character is 1. What a slot refers to is shared.
constexpr qint64 containerCharge = 48;
constexpr qint64 itemCharge = 32;
constexpr qint64 entryCharge = 48;
constexpr qint64 sourceCharge = 8;

[[noreturn]] void failLimit(const char *code, const QString &message)
{
    throw Failure{code, message,
                  Tr::tr("Look for loops within loops, and for values that repeat each other."), -1, true};
}

} // namespace

void Meter::step(qint64 count)
{
    m_budget.steps -= count;
    if (m_budget.steps < 0)
        failLimit("evaluation-too-long",
                  Tr::tr("The stack's expressions take more than the limit of %L1 steps")
                      .arg(limits::evaluationSteps));
}

void Meter::allocate(qint64 weight)
{
    m_budget.weight -= weight;
    if (m_budget.weight < 0)
        failLimit("evaluation-too-large",
                  Tr::tr("The stack's expressions build more than the limit of %1 MiB")
                      .arg(limits::stackWeight >> 20));
}

void Meter::checkSize(qint64 weight, int depth)
{
    if (weight > limits::resultWeight)
        failLimit("result-too-large",
                  Tr::tr("The result is larger than the limit of %1 MiB").arg(limits::resultWeight >> 20));
    if (depth > limits::resultDepth)
        failLimit("result-too-deep",
                  Tr::tr("The result is nested deeper than the limit of %1 levels").arg(limits::resultDepth));
}

void MarkSet::add(const Marks &marks)
{
    m_sensitive = m_sensitive || marks.sensitive;
    if (!marks.sources.isEmpty()
        && (m_sources.isEmpty() || !m_sources.constLast().isSharedWith(marks.sources)))
        m_sources += marks.sources;
}

void MarkSet::addDeep(const Value &value)
{
    m_meter.step();
    add(value.marks());
    for (const Value &item : value.asList())
        addDeep(item);
    for (const Value &entry : value.asMap())
        addDeep(entry);
}

Value MarkSet::appliedTo(const Value &value)
{
    if (m_sources.size() < 2)
        return marked(value, {m_sensitive, m_sources.value(0)}, m_meter);
    QSet<const QString *> seen;
    QStringList all;
    for (const QStringList &sources : std::as_const(m_sources)) {
        if (seen.contains(sources.constData()))
            continue;
        seen.insert(sources.constData());
        m_meter.step(sources.size());
        m_meter.allocate(sources.size() * sourceCharge);
        all += sources;
    }
    all.sort();
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return marked(value, {m_sensitive, all}, m_meter);
}

Value marked(const Value &value, const Marks &marks, Meter &meter)
{
    const QStringList &own = value.marks().sources;
    if (!own.isEmpty() && !marks.sources.isEmpty() && !own.isSharedWith(marks.sources))
        meter.allocate((own.size() + marks.sources.size()) * sourceCharge);
    return value.withMarks(marks);
}

void TextBuilder::add(QStringView text)
{
    admit(text.size());
    m_text += text;
}

void TextBuilder::pad(qint64 count, QChar fill)
{
    if (count <= 0)
        return;
    admit(count);
    m_text.resize(m_text.size() + count, fill);
}

void TextBuilder::admit(qint64 count)
{
    Meter::checkSize(m_text.size() + count);
    m_meter.step();
    m_meter.allocate(count);
}

ListBuilder::ListBuilder(Meter &meter) : m_meter(meter)
{
    meter.allocate(containerCharge);
}

void ListBuilder::add(const Value &item)
{
    m_weight += item.weight();
    Meter::checkSize(m_weight, item.depth() + 1);
    m_meter.allocate(itemCharge);
    m_items += item;
}

MapBuilder::MapBuilder(Meter &meter) : m_meter(meter)
{
    meter.allocate(containerCharge);
}

void MapBuilder::set(const QString &key, const Value &entry)
{
    const auto former = m_entries.constFind(key);
    m_weight += entry.weight() + (former == m_entries.cend() ? key.size() : -former->weight());
    Meter::checkSize(m_weight, entry.depth() + 1);
    m_meter.scan(key.size());
    m_meter.allocate(entryCharge);
    m_entries.insert(key, entry);
}

} // namespace sw::language
