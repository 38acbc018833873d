#include "model/Translation.h"
#include "model/expressions/Access.h"
#include "model/expressions/Conversions.h"
#include "model/expressions/Evaluator.h"
#include "model/expressions/Failure.h"
#include "model/values/ValueText.h"

#include <map>

namespace sw::language {

constexpr qint64 stepsPerRound = 4;

/// Gathers what the rounds of a `for` yield.
class Evaluator::LoopResult {
public:
    using Yields = syntax::For::Yields;

    LoopResult(Yields yields, Meter &meter)
        : m_yields(yields), m_meter(meter), m_marks(meter), m_text(meter), m_list(meter), m_map(meter)
    {
    }

    /// The marks of all that decides the result's shape.
    MarkSet &marks() { return m_marks; }
    void becomeUnknown() { m_known = false; }

    void add(const Value &key, const Value &value)
    {
        m_marks.add(key.marks());
        if (key.isUnknown() || (m_yields == Yields::Text && value.isUnknown())) {
            m_marks.addDeep(value);
            becomeUnknown();
        } else if (m_yields == Yields::Text) {
            m_marks.add(value.marks());
            m_text.add(value.asString());
        } else if (m_yields == Yields::List) {
            m_list.add(value);
        } else if (m_yields == Yields::Groups) {
            m_meter.scan(key.weight());
            m_groups.try_emplace(textOf(key), m_meter).first->second.add(value);
        } else {
            addUnique(key, value);
        }
    }

    Value finish()
    {
        for (const auto &[key, group] : m_groups)
            m_map.set(key, group.value());
        const Value built = m_yields == Yields::Text   ? m_text.value()
                            : m_yields == Yields::List ? m_list.value()
                                                       : m_map.value();
        if (!m_known)
            m_marks.addDeep(built);
        return m_marks.appliedTo(m_known ? built : Value::unknown());
    }

private:
    void addUnique(const Value &key, const Value &value)
    {
        const QString name = textOf(key);
        m_hasSecretKey = m_hasSecretKey || key.holdsSecret();
        if (m_map.contains(name))
            throw Failure{"duplicate-key",
                          Tr::tr("Two items give the key \"%1\"")
                              .arg(m_hasSecretKey ? sensitivePlaceholder : name.left(80)),
                          Tr::tr("Make the keys unique, or put ... after the value to group them.")};
        m_map.set(name, value);
    }

    Yields m_yields;
    Meter &m_meter;
    MarkSet m_marks;
    bool m_known = true;
    bool m_hasSecretKey = false;
    TextBuilder m_text;
    ListBuilder m_list;
    MapBuilder m_map;
    std::map<QString, ListBuilder> m_groups;
};

Value Evaluator::valueOf(const syntax::For &form)
{
    const Value collection = evaluate(*form.collection);
    if (!collection.isList() && !collection.isMap() && !collection.isUnknown())
        placedAt(form.collection->range.begin, [&] { failType(Tr::tr("a list or a map"), collection); });
    // On the heap, to keep nested loops within a small stack.
    const auto result = std::make_unique<LoopResult>(form.yields, m_meter);
    result->marks().add(collection.marks());
    const auto round = [&](const Value &key, const Value &item) {
        m_bindings.append({form.keyName, asElementOf(collection, key)});
        m_bindings.append({form.valueName, asElementOf(collection, item)});
        iterate(form, collection.isUnknown(), *result);
        m_bindings.resize(m_bindings.size() - 2);
    };
    if (collection.isUnknown())
        round(collection, collection);
    for (qsizetype i = 0; i < collection.asList().size(); ++i)
        round(double(i), collection.asList()[i]);
    for (auto entry = collection.asMap().cbegin(); entry != collection.asMap().cend(); ++entry)
        round(entry.key(), *entry);
    return result->finish();
}

void Evaluator::iterate(const syntax::For &form, bool overUnknown, LoopResult &result)
{
    m_meter.step(stepsPerRound);
    const Value wanted = overUnknown      ? Value::unknown()
                         : form.condition ? evaluate(*form.condition)
                                          : Value(true);
    result.marks().add(wanted.marks());
    if (wanted.isUnknown()) {
        result.becomeUnknown();
        for (const syntax::Node *part : {form.key, form.value, overUnknown ? form.condition : nullptr}) {
            if (part)
                addReferred(*part, result.marks());
        }
    } else if (boolOf(wanted)) {
        const Value key = form.key ? evaluate(*form.key) : Value();
        result.add(key, evaluate(*form.value));
    }
}

} // namespace sw::language
