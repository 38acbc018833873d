#pragma once

#include <QList>
#include <QMap>
#include <QStringList>

#include <memory>

namespace sw {

/// What spreads from a value to everything that is computed from it.
struct Marks {
    bool sensitive = false;
    /// Addresses of the resources that the value came from, sorted. They become the graph's edges.
    QStringList sources;

    bool isEmpty() const { return !sensitive && sources.isEmpty(); }
    Marks &operator|=(const Marks &other);
    bool operator==(const Marks &) const = default;
};

/// An immutable value of the stack language; cheap to copy. An absent value is a key missing from its map.
class Value {
public:
    enum class Type { Null, Unknown, Bool, Number, String, List, Map };
    using List = QList<Value>;
    using Map = QMap<QString, Value>;

    Value() = default;
    Value(bool value) : m_type(Type::Bool), m_number(value ? 1 : 0) {}
    Value(int value) : m_type(Type::Number), m_number(value) {}
    Value(double value) : m_type(Type::Number), m_number(value) {}
    Value(QString value) : m_type(Type::String), m_text(std::move(value)) {}
    Value(const char *value) : Value(QString::fromUtf8(value)) {}
    Value(List items);
    Value(Map entries);
    /// A value that only an apply can tell.
    static Value unknown();
    /// A map of attributes that remembers whose they are, so that it can fill a reference field.
    static Value resource(const QString &address, Map attributes);
    /// A module's outputs. Unlike a resource it is no source: each output has its own.
    static Value outputsOf(const QString &address, Map outputs);

    Type type() const { return m_type; }
    bool isNull() const { return m_type == Type::Null; }
    bool isUnknown() const { return m_type == Type::Unknown; }
    bool isBool() const { return m_type == Type::Bool; }
    bool isNumber() const { return m_type == Type::Number; }
    bool isString() const { return m_type == Type::String; }
    bool isList() const { return m_type == Type::List; }
    bool isMap() const { return m_type == Type::Map; }

    // None of these converts: a value of another type gives false, 0 or something empty.
    bool asBool() const { return isBool() && m_number != 0; }
    double asNumber() const { return isNumber() ? m_number : 0; }
    QString asString() const { return isString() ? m_text : QString(); }
    const List &asList() const;
    const Map &asMap() const;
    QString resourceAddress() const { return isMap() ? m_text : QString(); }
    /// A map's entry, with the map's own marks added; null if there is none.
    Value operator[](const QString &key) const;

    /// Null, or an empty string, list or map.
    bool isBlank() const;
    /// Whether neither this value nor any within it is unknown.
    bool isKnown() const;
    /// Whether this value or any within it is sensitive.
    bool holdsSecret() const;
    /// Roughly the bytes it would take if written out; shared parts count each time. Constant time.
    qint64 weight() const;
    /// How many lists and maps enclose the innermost value. Constant time.
    int depth() const;

    const Marks &marks() const { return m_marks; }
    /// The marks of this value and of all within it.
    Marks deepMarks() const;
    Value withMarks(const Marks &added) const;
    Value asSensitive() const { return withMarks({.sensitive = true}); }
    /// The same value with no sensitivity at any depth.
    Value revealed() const;
    /// The same value with no sources at any depth.
    Value withoutSources() const;

    /// Compares content and ignores marks. Unlike in the language, unknown equals unknown.
    bool operator==(const Value &other) const;

private:
    struct Container;

    Type m_type = Type::Null;
    double m_number = 0;
    QString m_text;
    std::shared_ptr<const Container> m_container;
    Marks m_marks;
};

} // namespace sw
