#pragma once

#include "model/expressions/Expression.h"

namespace sw::language {

/// Holds an evaluation to its limits. Each call throws a Failure once one is passed.
class Meter {
public:
    explicit Meter(EvaluationBudget &budget) : m_budget(budget) {}

    EvaluationBudget &budget() const { return m_budget; }
    void step(qint64 count = 1);
    /// Charges for reading this many characters.
    void scan(qint64 characters) { step(characters / 32); }
    /// Charges for new data, before it is built.
    void allocate(qint64 weight);
    static void checkSize(qint64 weight, int depth = 0);

private:
    EvaluationBudget &m_budget;
};

/// The union of many values' marks. Merging them one by one would be quadratic in a large group.
class MarkSet {
public:
    explicit MarkSet(Meter &meter) : m_meter(meter) {}

    void add(const Marks &marks);
    void addDeep(const Value &value);
    Value appliedTo(const Value &value);

private:
    Meter &m_meter;
    bool m_sensitive = false;
    QList<QStringList> m_sources;
};

/// A value with more marks; the union is charged for.
Value marked(const Value &value, const Marks &marks, Meter &meter);

// All new text, lists and maps come from these, which refuse before they grow too large.

class TextBuilder {
public:
    explicit TextBuilder(Meter &meter) : m_meter(meter) {}

    void add(QStringView text);
    void pad(qint64 count, QChar fill);
    Value value() const { return m_text; }

private:
    void admit(qint64 count);

    Meter &m_meter;
    QString m_text;
};

class ListBuilder {
public:
    explicit ListBuilder(Meter &meter);

    void add(const Value &item);
    Value value() const { return m_items; }

private:
    Meter &m_meter;
    Value::List m_items;
    qint64 m_weight = 0;
};

class MapBuilder {
public:
    explicit MapBuilder(Meter &meter);

    bool contains(const QString &key) const { return m_entries.contains(key); }
    void set(const QString &key, const Value &entry);
    Value value() const { return m_entries; }

private:
    Meter &m_meter;
    Value::Map m_entries;
    qint64 m_weight = 0;
};

} // namespace sw::language
