#pragma once

#include "model/convert/Node.h"

#include <optional>

namespace sw::convert::terraform {

struct Declared;
struct Module;
struct Type;

/// What can be told about a value without evaluating it. It decides how attributes are renamed, and where
/// a guard is needed.
struct Shape {
    const Type *type = nullptr; ///< It is one object of this type,
    Declared *block = nullptr;  ///< declared here.
    Module *module = nullptr;   ///< It is this module's outputs.
    std::shared_ptr<const Shape> element;
    std::shared_ptr<const QMap<QString, Shape>> entries;
    std::optional<Value> usual; ///< With every variable at its default.
    QString variable;           ///< The stack's variable that it is, alone or within text.
    bool mayBeBlank = false;    ///< It or a part of it may be null, "" or 0, which providers read as unset.
    bool isSet = false;
    bool isAnchored = false; ///< As a path, it does not depend on the working folder.

    static Shape collectionOf(const Shape &element);
    Shape member(const std::optional<Value> &key = {}) const;
    /// For a value that is either this or the other.
    Shape merged(const Shape &other) const;
};

/// A translated expression.
struct Code {
    enum class Binding { Loose, Splat, Tight };

    QString text = QStringLiteral("null");
    Binding binding = Binding::Tight;
    std::optional<Value> constant;
    std::optional<Node> form; ///< As YAML, where that is not `${text}`.
    std::vector<Code> items;  ///< Of a list that is written out.
    Shape shape;

    // For one resource and for what is read from it. `web[0].ip` has the subject "web[0]" and the index "0".
    Declared *owner = nullptr;
    QString subject;
    QString index;
    QString attribute; ///< In Terraform's words: "network.0.port".

    static Code null() { return of(Value()); }
    static Code of(const Value &value);
    static Code tight(const QString &text) { return {text}; }
    static Code loose(const QString &text) { return {text, Binding::Loose}; }
    static Code list(const std::vector<Code> &items);
    /// Entries that are null are left out.
    static Code record(const QList<std::pair<QString, Code>> &entries);
    /// The parts as one text.
    static Code joined(const std::vector<Code> &parts);
    /// A resource, as a field that takes one has it.
    static Code reference(const QString &subject);
    static Code call(const QString &function, const std::vector<Code> &arguments);

    bool isNull() const { return constant && constant->isNull(); }
    bool is(const Value &value) const { return constant && *constant == value; }
    /// Whether it uses `count` or `each`.
    bool variesByMember() const;
    QString operand() const { return binding == Binding::Loose ? '(' + text + ')' : text; }
    /// For an attribute or an index to follow.
    QString base() const { return binding == Binding::Tight ? text : '(' + text + ')'; }
    /// As a part of a template, within quotes or in YAML.
    QString embedded(bool inQuotes) const;
    Node node() const;
};

// These fold what is constant.
Code choice(const Code &condition, const Code &whenTrue, const Code &whenFalse);
Code equality(const Code &code, const Value &value);
Code both(const Code &first, const Code &second);
Code negation(const Code &condition);
/// Null in place of "".
Code unlessBlank(const Code &code);
/// The first that is neither null nor "".
Code firstGiven(const Code &first, const Code &second);

} // namespace sw::convert::terraform
