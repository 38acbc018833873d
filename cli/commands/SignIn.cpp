#include "cli/commands/SignIn.h"

#include "cli/commands/Confirmation.h"
#include "model/Translation.h"
#include "services/engine/SavedPlan.h"
#include "services/engine/Workspace.h"
#include "services/openstack/Replies.h"

namespace sw::cli {
namespace {

/// Clouds commonly lock an account after five.
constexpr int mostRefusals = 3;

QString cloudOf(const Invocation &invocation)
{
    if (invocation.stack.cloud.isEmpty() && !invocation.planToApply.isEmpty()) {
        if (const Result<SavedPlan> saved = SavedPlan::read(invocation.planToApply))
            return saved->cloud;
    }
    return inspectStack(invocation.stack).cloud;
}

/// It names the host, since a clouds.yaml in the current folder may have chosen it.
Task<std::optional<TypedSecrets>> askFor(Terminal *terminal, CloudConfig config, WantedSecrets wanted,
                                         Cancellation cancellation)
{
    TypedSecrets typed;
    if (wanted.secret) {
        const QString question = config.method == AuthMethod::Password
                                     ? Tr::tr("Password of %1 at %2: ")
                                     : Tr::tr("Secret of application credential %1 at %2: ");
        typed.secret =
            co_await askHidden(terminal, question.arg(config.loginName(), config.keystone()), cancellation);
        if (typed.secret.isEmpty())
            co_return std::nullopt;
    }
    if (wanted.passcode) {
        typed.passcode = co_await askHidden(
            terminal, Tr::tr("Passcode of %1 at %2: ").arg(config.loginName(), config.keystone()),
            cancellation);
        if (typed.passcode.isEmpty())
            co_return std::nullopt;
    }
    co_return typed;
}

} // namespace

Task<Status> askToSignIn(Context *context, Diagnostics failure, Cancellation cancellation)
{
    const StackOptions &options = context->invocation().stack;
    const Result<CloudConfig> config =
        loadCloudConfig(cloudOf(context->invocation()), options.processEnvironment);
    for (int refusals = 0; config;) {
        const WantedSecrets wanted = wantedSecrets(failure);
        if (!wanted || (!wanted.refusal.isEmpty() && ++refusals == mostRefusals))
            break;
        for (const Diagnostic &refusal : wanted.refusal)
            context->terminal().print(Stream::Error, Page{Line{{refusal.message, Style::Warning}}});
        const auto typed = co_await askFor(&context->terminal(), *config, wanted, cancellation);
        if (cancellation.isRequested())
            co_return cancelledProblem();
        if (!typed)
            break;
        const auto signedIn =
            co_await signIn(*config, *typed, options.secrets, &context->clock(), cancellation);
        if (signedIn)
            co_return Done{};
        failure = signedIn.diagnostics();
    }
    co_return failure;
}

} // namespace sw::cli
