#pragma once

#include "model/values/Value.h"

#include <optional>
#include <vector>

namespace sw {

/// A declared type, such as `list(object({name = string}))`.
struct VariableType {
    enum class Base { Any, String, Number, Bool, List, Map, Object };

    Base base = Base::Any;
    QString name;                    ///< As an object's attribute.
    bool optional = false;           ///< As an object's attribute.
    std::vector<VariableType> parts; ///< The element's type, or an object's attributes.
    QString kind;                    ///< Set where the type is a kind of resource; the base is then Any.

    static std::optional<VariableType> parse(const QString &text);
    bool isCollection() const { return base == Base::List || base == Base::Map || base == Base::Object; }
    /// Whether it is a kind, or has one within.
    bool takesResources() const;
    /// The value as this type. If it is not of it, `problem` says where and why, without quoting a secret.
    std::optional<Value> convert(const Value &value, QString &problem) const;
};

/// Text such as "true" or "no" as a truth value.
std::optional<bool> truthOf(const Value &value);
/// A number, or text that is one.
std::optional<double> numberOf(const Value &value);

} // namespace sw
