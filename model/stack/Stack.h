#pragma once

#include "model/kinds/Kind.h"
#include "model/stack/Template.h"
#include "model/stack/VariableType.h"

namespace sw {

struct VariableRule {
    TemplatePtr condition;
    QString message;
};

struct Variable {
    QString name;
    SourceLocation location;
    QString typeText = "any";
    VariableType type;
    TemplatePtr fallback;
    QString description;
    bool sensitive = false;
    QStringList choices;
    QList<VariableRule> rules;
};

struct Environment {
    QString name;
    QString cloud;
    bool production = false;
    QMap<QString, TemplatePtr> variables;
};

/// What is evaluated as one, in order of dependency. A resource's shorthand field is a block apart from
/// it, so it may refer to what depends on the resource. A module's blocks stand among the stack's own, with
/// one for each input and output, so that each waits only for what it uses.
struct Block {
    enum class Role { Name, Cloud, Local, Resource, Shorthand, Output, Module, Input, Validation };

    Role role = Role::Local;
    QString key; ///< A shorthand has its parent's.
    SourceLocation location;
    TemplatePtr body;           ///< A resource's is a map of its own fields.
    const Kind *kind = nullptr; ///< Null for a resource whose kind is wrong.
    const Field *shorthand = nullptr;
    QMap<QString, TemplatePtr> options; ///< `count`, `depends_on`, `existing` and so on.
    QString description;
    bool sensitive = false;
    QStringList localsUsed;
    bool usesUndeclaredVariable = false;
    bool cyclic = false; ///< Reported already; it is not evaluated.
    int module = -1;     ///< Among the stack's modules, the one that it is in; -1 for none.
    int callee = -1;     ///< The one that a Module block brings in; -1 if its file could not be read.
    /// For Input and Validation. An Input's body is what the caller wrote, if anything.
    std::shared_ptr<const Variable> variable;
    QStringList inputsUsed; ///< Within a module, the variables that it refers to.

    /// As messages name it: "local.x", "web.volumes".
    QString title() const;
};

/// One use of a module's file.
struct Module {
    QString path; ///< The keys that lead to it: "pool.inner".
    int parent = -1;
    QString file;
    QString folder;      ///< Relative to the stack's; empty if it is the same.
    QStringList outputs; ///< Their names.
};

/// A stack file, read and checked as far as that needs no values.
struct Stack {
    QString file;
    QByteArray digest; ///< Of its modules' files too.
    QList<Variable> variables;
    QList<Environment> environments;
    QList<Block> blocks; ///< Each comes after those that it refers to.
    QList<Module> modules;
    QStringList moduleFiles; ///< Also those that could not be read.
};

/// Reports all that it finds. The result is null only when there is nothing to go on with.
std::shared_ptr<const Stack> parseStack(const QByteArray &bytes, const QString &file,
                                        Diagnostics &diagnostics);

} // namespace sw
