#include "cli/Version.h"

#include <libssh2.h>
#include <openssl/crypto.h>
#include <yaml.h>

namespace sw::cli {

Page versionText()
{
    const auto line = [](const QString &name, const char *version) { return Line{{name + ' ' + version}}; };
    return {line("stackwright", STACKWRIGHT_VERSION), line("Qt", qVersion()),
            line("OpenSSL", OpenSSL_version(OPENSSL_VERSION_STRING)), line("libssh2", libssh2_version(0)),
            line("libyaml", yaml_get_version_string())};
}

} // namespace sw::cli
