#pragma once

#include "model/convert/Draft.h"
#include "model/convert/terraform/Code.h"
#include "model/convert/terraform/Hcl.h"
#include "model/convert/terraform/Types.h"

#include <QJsonObject>
#include <QSet>

namespace sw::convert::terraform {

/// A resource, a data source or a module's call.
struct Declared {
    enum class Repeat { Once, Count, ForEach };

    QString address;  ///< Within its module: "data.TYPE.NAME", "TYPE.NAME" or "module.NAME".
    QString typeName; ///< Empty for a call.
    bool isData = false;
    Item item;
    Repeat repeat = Repeat::Once;
    QString key;
    const Type *type = nullptr;
    Module *callee = nullptr;
    QString whyLeftOut; ///< If it has neither.
    /// In place of the type's. Empty code stands for a secret that the user must give.
    QMap<QString, QString> attributes;
    Declared *mergedInto = nullptr;
    bool keepsSecret = false; ///< Its value in Terraform's state must stay, and must not be copied.
    QString provisionKey;     ///< If it has provisioners.
    QString givenName;        ///< Code for the name of a single resource.
    /// The port or server that an address or a port belongs to, by `count.index` or `each.key`.
    std::optional<Code> leadsTo;
    QString login;      ///< Of a server: its `ssh`, once a connection has settled that.
    QStringList held;   ///< The IDs or values of its objects in Terraform's state.
    QJsonObject stored; ///< The attributes of the first.

    bool isLocal() const { return type && type->kind.isEmpty(); }
    bool isLeftOut() const { return !type && !callee; }
    bool isA(const QString &kind) const { return type && type->kind == kind; }
};

/// A folder of Terraform's, and the file that it becomes.
struct Module {
    QString folder;
    DraftFile *file = nullptr;
    std::vector<Item> variables;
    std::vector<Item> locals;
    std::vector<Item> outputs;
    std::vector<Item> others;
    std::list<Declared> blocks;
    QHash<QString, Declared *> byAddress;
    QHash<QString, const Item *> byName; ///< "var.x", "local.x" and "output.x".
    QList<std::pair<Module *, Declared *>> callers;
    QStringList keys;                       ///< Taken, by resources and by locals that stand for them.
    QHash<QString, Shape> shapes;           ///< By name, as far as they have been asked for.
    QHash<QString, QString> addedVariables; ///< By what they stand for.
    QStringList passedDown;                 ///< Added variables, which every call must pass on.
    QString takenOver;                      ///< Code for the IDs of its live objects, if it has any.
    QString thisMachine;                    ///< The host for commands that run here.

    bool isRoot() const { return callers.isEmpty(); }
    QString addKey(const QString &wanted);
};

/// Leaves an expression that cannot be said here. It never leaves this folder.
struct Untranslatable {
    QString why;
};

/// One import's state.
struct Project {
    Project(const QString &outPath, const QString &name) : draft(outPath, name) {}

    Module &root() { return modules.front(); }
    /// Declares a variable without a value in the stack, and gives the code that reads it in this module.
    Code require(Module &module, const QString &name, const QString &description, bool sensitive = false);
    void warn(const QString &code, const QString &message, const QString &hint, const SourceLocation &place);
    /// Keeps the comments within a value whose form is given up for its text.
    void keepComments(const Node &node);
    /// Adds an entry, with the comments that have come up since the last.
    Node &put(Node &holder, const QString &key, const Code &value);

    HclReader reader;
    Draft draft;
    std::list<Module> modules;
    QSet<QString> missingDefaults; ///< The stack's variables whose default names a file that is not here.
    QString comments;
    SourceLocation place; ///< Of what is being translated.
    int depth = 0;        ///< Of all translations that are under way.
};

/// Reads a folder, and the folders of the modules that it calls.
Status loadModules(Project &project, const QString &folder);
/// Gives every block its type and its key.
void nameBlocks(Module &module);
/// `.tfvars` files: those that Terraform reads by itself give defaults, and the others environments.
Status loadValues(Project &project);
void writeVariables(Project &project, Module &module);
/// Notes which objects are live, and writes their IDs down.
Status takeOver(Project &project, const QString &statePath);

} // namespace sw::convert::terraform
