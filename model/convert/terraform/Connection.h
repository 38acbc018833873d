#pragma once

#include "model/convert/terraform/BlockWriter.h"

namespace sw::convert::terraform {

/// How Terraform reaches one machine.
struct Login {
    Code address = Code::null();
    Code user = Code::null();
    Code port = Code::null();
    Code key = Code::null(); ///< A path.
    Code keyText = Code::null();
    Code password = Code::null();
    Code hostKey = Code::null();

    /// From an argument that holds the key itself, usually by `file()`.
    void takeKey(Arguments &given, const QString &name);
};

/// The server or host that a login leads to. A server of the stack is given the login as its `ssh`, since
/// we then know how to wait for it. Anything else becomes a `host`.
Code machineFor(BlockWriter &writer, const Login &login, const Code &bastion, const QString &suffix = "host");
/// From a `connection` block.
Code machineFor(BlockWriter &writer, Arguments &connection);
/// A host for steps that all run here. It is never dialled.
Code thisMachine(BlockWriter &writer);

} // namespace sw::convert::terraform
