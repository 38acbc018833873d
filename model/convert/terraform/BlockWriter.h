#pragma once

#include "model/convert/terraform/Arguments.h"

namespace sw::convert::terraform {

/// Turns one block into a resource, a module's call or a local, and any further resources that it needs.
class BlockWriter {
public:
    /// Throws Untranslatable if its `count` or `for_each` does.
    BlockWriter(Project &project, Module &module, Declared &block, const QString &key);
    Q_DISABLE_COPY_MOVE(BlockWriter)

    void write();
    /// Once all blocks are written, since a connection changes the server that it leads to.
    void writeProvision();

    Translator &translator() { return arguments.translator(); }
    /// Sets a field of the resource, unless the value is null.
    void set(const QString &key, const Code &value) { set(resource, key, value); }
    void set(Node &holder, const QString &key, const Code &value);
    /// Moves an argument to the field.
    void carry(const QString &argument, const QString &key);
    /// The arguments that the fields have under the same or the type's names.
    void carryRest(Arguments &from, const std::vector<Field> &fields,
                   const std::function<void(const QString &key, const Code &value)> &take);
    /// A resource with one member for each of the block's, and a reference to the current one.
    std::pair<Node *, Code> addCompanion(const QString &suffix, const QString &kind);
    /// The member that is being written.
    Code self() const;
    /// What a list or a map has for that member.
    Code member(const Code &group) const;
    /// Makes the block a local, with this value for each member.
    void becomeLocal(const Code &value);
    /// The resources that `depends_on` names.
    std::vector<Code> takeDependencies();
    /// Code for what Terraform's state has of this member; null if it has none.
    Code takenOver() const;
    /// "%1" in the message is the block's address.
    void warn(const QString &code, const QString &message, const QString &hint);

    Project &project;
    Module &module;
    Declared &block;
    Node resource;
    Arguments arguments;

private:
    void repeat();
    void start(const QString &kind);
    void writeCall();
    void writeOptions();
    void writeLifecycle(Arguments &lifecycle);
    void writeIgnored(const syntax::Node &names);
    void writeProvider();
    void finish();

    QString m_key;
    Code m_repetition = Code::null();
    QString m_position; ///< Code for the current member's index or key.
    QString m_loop;     ///< For a block that becomes a local.
    QSet<const Declared *> m_uses;
    std::list<Node> m_companions;
    bool m_isProvision = false;
    bool m_isLocal = false;
};

/// Steps and triggers, for a resource that is a provision.
void writeSteps(BlockWriter &writer);

} // namespace sw::convert::terraform
