#pragma once

#include "model/convert/Node.h"

#include <functional>
#include <vector>

namespace sw::convert::heat {

/// Thrown for what has no counterpart, and caught where the property, output or resource is left out.
struct Unsupported {
    QString why;
};

/// A value of a template. Conditions and loops keep their structure, so that what they give can still be
/// brought into the shape that a field takes.
struct Term {
    enum class Form { Leaf, List, Map, Choice, Loop, Concat };
    enum class Type { Unknown, Text, Number, Bool, List, Map };

    Form form = Form::Leaf;
    Type type = Type::Unknown;
    Node node; ///< A leaf's value. For any form: its key, comment and origin.
    /// A choice's condition, a loop's `x in list`, or a leaf's code where that is not its node's.
    QString head;
    std::vector<Term> parts;
    QString resource;    ///< The code of the resource whose ID it is.
    QString cloudConfig; ///< The code of the map that it is the text of.
    bool nullable = false;
    bool maybeEmpty = false; ///< Heat takes empty text for no value.

    static Term of(const Node &node);
    static Term text(const QString &text) { return of(Node::literal(text)); }
    static Term flag(bool value) { return of(Node::flag(value)); }
    static Term computed(const QString &code, Type type = Type::Unknown);
    static Term list(std::vector<Term> items = {});
    static Term map() { return {.form = Form::Map, .type = Type::Map}; }

    bool isNull() const { return form == Form::Leaf && node.isNull(); }
    /// Text, a number or a bool that is known now.
    bool isScalar() const;
    bool isComputed() const { return form == Form::Leaf && node.form == Node::Form::Template; }
    bool is(const QString &text) const { return isScalar() && node.text == text; }
    /// Leaves out a null.
    void set(const QString &key, Term value);
    /// An entry that may be missing, and is null then.
    Term entry(const QString &key) const;

    Node written() const;
    QString code() const;
    QString operand() const { return operandCode(code()); }
};

using Rewrite = std::function<Term(const Term &)>;

Term choose(const Term &condition, const Term &whenTrue, const Term &whenFalse);
/// Rewrites each result that conditions can lead to, but for null.
Term eachResult(const Term &term, const Rewrite &rewrite);
/// Rewrites each item that a list can have.
Term eachItem(const Term &list, const Rewrite &rewrite);
/// For a field that takes lists within its list: with what is joined to it as further items.
Term spliced(const Term &list);

Term equalsText(const Term &term, const QString &text);
Term isAbsent(const Term &term);
Term orElse(const Term &term, const Term &fallback);
/// An item or entry that must be there.
Term picked(const Term &collection, const Term &key);
/// As Heat writes a value into text.
Term asText(const Term &term);
Term concatenated(const std::vector<Term> &texts);
/// For a field that refers to a resource: its key, or a name to look up.
Term asReference(const Term &term);

} // namespace sw::convert::heat
