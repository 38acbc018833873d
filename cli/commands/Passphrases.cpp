#include "cli/commands/Passphrases.h"

#include "cli/commands/Confirmation.h"
#include "model/Translation.h"
#include "services/drivers/Errand.h"
#include "services/ssh/Keys.h"

namespace sw::cli {
namespace {

constexpr int mostPassphraseTries = 3;

Task<bool> askToUnlock(Context *context, QString keyFile, Cancellation cancellation)
{
    Terminal &terminal = context->terminal();
    const auto passphrases = context->invocation().stack.passphrases;
    for (int tries = 0; tries < mostPassphraseTries && !cancellation.isRequested(); ++tries) {
        const QString typed =
            co_await askHidden(&terminal, Tr::tr("Passphrase of %1: ").arg(keyFile), cancellation);
        if (typed.isEmpty())
            break;
        if (const Status opened = co_await unlockKey(keyFile, typed, false, passphrases); !opened) {
            terminal.print(Stream::Error, Page{Line{{opened.diagnostics().first().message, Style::Warning}}});
            continue;
        }
        terminal.prompt({{Tr::tr("Keep it in the keychain? [y/N] "), Style::Strong}});
        const QString answer = (co_await readAnswer(&terminal.console(), cancellation)).value_or(QString());
        //: The answers that mean yes, with commas between them
        if (("y,yes," + Tr::tr("y,yes")).split(u',').contains(answer.trimmed().toLower()))
            context->report((co_await unlockKey(keyFile, typed, true, passphrases)).diagnostics());
        co_return true;
    }
    co_return false;
}

} // namespace

Task<Status> askForPassphrases(Context *context, QStringList keyFiles, Cancellation cancellation)
{
    for (const QString &keyFile : std::as_const(keyFiles)) {
        const bool unlocked =
            context->isInteractive() && co_await askToUnlock(context, keyFile, cancellation);
        if (cancellation.isRequested())
            co_return cancelled();
        if (!unlocked) {
            context->report({Diagnostic::warning(
                "key-locked", Tr::tr("The key %1 has a passphrase, and stays locked").arg(keyFile),
                Tr::tr(
                    "Add it to your agent with `ssh-add`, or type it once on a terminal and keep it in the "
                    "keychain."))});
        }
    }
    co_return Done{};
}

} // namespace sw::cli
