#pragma once

#include "model/convert/terraform/Project.h"

#include <span>

namespace sw::convert::terraform {

/// Says Terraform's expressions in our words. Translator.cpp has the syntax, TranslatorNames.cpp the
/// references, and TranslatorCalls.cpp the functions and paths. Each method may throw Untranslatable.
class Translator {
public:
    Translator(Project &project, Module &module) : m_project(&project), m_module(&module) {}

    Project &project() const { return *m_project; }
    Module &module() const { return *m_module; }

    Code translate(const syntax::Node &node) const;
    /// A path of Terraform's, which starts in its working folder. One that is read when planning, and is
    /// not there, gives way to a variable.
    Code path(const syntax::Node &node, bool isRead) const;
    /// 1 or 0 for what is a bool, as before 0.12.
    static Code asNumber(const Code &code);
    /// A block as a whole: one object, or a group.
    Code whole(Declared &block) const;
    Code indexed(const Code &group, const Code &key) const;
    Code attributeOf(const Code &object, const QString &name) const;

    /// `name` is a word, or two such as "each.key".
    void bind(const QString &name, const Code &code) { m_bindings[name] = code; }
    /// Binds "NAME.key" and "NAME.value", and gives the head of a loop: "for key, value in ...".
    QString bindLoop(const QString &name, const Code &collection);
    /// A name for a loop's variable that hides nothing.
    QString freeName(const QString &wanted) const;
    /// For what may fail, or is read only later: a missing file is no concern.
    Translator guarded() const;
    /// It adds no variable and keeps no comment.
    Translator quiet() const;
    /// The blocks that are referred to are added to this.
    void collectUses(QSet<const Declared *> *uses) { m_uses = uses; }

private:
    using Steps = std::span<const syntax::Step>;

    Code operand(const syntax::Node &node) const;
    Code form(const syntax::Node &node) const;
    Code tuple(const syntax::Tuple &list) const;
    Code object(const syntax::Object &map) const;
    Code chain(const syntax::Chain &operations) const;
    Code conditional(const syntax::Conditional &either) const;
    Code loop(const syntax::For &repeated) const;
    Code text(const syntax::Template &parts) const;

    Code traversal(const syntax::Node &source, Steps steps) const;
    Code named(const QString &root, Steps &steps) const;
    Code declared(const QString &address) const;
    Code follow(Code code, Steps steps) const;
    Code splat(const Code &group, Steps &steps) const;
    Code read(const Code &object, const QStringList &path, qsizetype &used) const;
    Shape shapeOf(Module &module, const QString &name) const;
    Shape variableShape(Module &module, const Item &variable) const;

    Code call(const syntax::Call &invocation) const;
    std::optional<Code> elementOfSplat(const syntax::Call &invocation) const;
    Code folder(const QString &target) const;
    std::optional<Code> standInForMissing(const Code &given, const QString &file) const;

    Project *m_project;
    Module *m_module;
    QHash<QString, Code> m_bindings;
    QSet<const Declared *> *m_uses = nullptr;
    bool m_isGuarded = false;
    bool m_isQuiet = false;
};

} // namespace sw::convert::terraform
