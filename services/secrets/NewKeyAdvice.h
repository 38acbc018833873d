#pragma once

#include "model/Translation.h"

namespace sw {

/// The hint of `keychain-unavailable` while the state has no key yet, which is when a passphrase can help.
inline QString newKeyAdvice()
{
    return Tr::tr("This stack has secrets to protect. Set STACKWRIGHT_PASSPHRASE to a passphrase of "
                  "your choice and keep it safe, or start and unlock a keychain.");
}

} // namespace sw
