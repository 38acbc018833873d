#pragma once

#include "cli/commands/Context.h"
#include "services/clouds/Credentials.h"

namespace sw::cli {

/// Asks on the terminal for the password or passcode that `failure` wants, until the cloud takes them.
Task<Status> askToSignIn(Context *context, Diagnostics failure, Cancellation cancellation);

/// Does the work, and once more after signing in if it lacked a secret and somebody is there to type one.
template <typename T>
Task<Result<T>> withSignIn(Context *context, std::function<Task<Result<T>>()> work, Cancellation cancellation)
{
    Result<T> result = co_await work();
    if (result || !wantedSecrets(result.diagnostics()) || !context->isInteractive())
        co_return std::move(result);
    if (const Status signedIn = co_await askToSignIn(context, result.diagnostics(), cancellation); !signedIn)
        co_return signedIn.diagnostics();
    co_return co_await work();
}

} // namespace sw::cli
