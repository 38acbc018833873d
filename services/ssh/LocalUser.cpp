#include "services/ssh/LocalUser.h"

#ifdef Q_OS_UNIX
#include <pwd.h>
#include <unistd.h>
#endif

namespace sw {

LocalUser localUser()
{
#ifdef Q_OS_UNIX
    passwd account{};
    passwd *found = nullptr;
    QByteArray buffer(16384, '\0');
    getpwuid_r(getuid(), &account, buffer.data(), buffer.size(), &found);
    return {found ? QString::fromLocal8Bit(found->pw_name) : qEnvironmentVariable("USER"),
            QString::number(getuid())};
#else
    return {qEnvironmentVariable("USERNAME")};
#endif
}

} // namespace sw
