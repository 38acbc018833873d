#pragma once

#include "services/ssh/Channel.h"

namespace sw::ssh {

/// The caller's end of a command's channel. It holds `connection` so that the login lasts as long.
std::unique_ptr<SshProcess> makeProcess(std::shared_ptr<Channel> channel, SshCommand command,
                                        std::shared_ptr<SshConnection> connection);

} // namespace sw::ssh
