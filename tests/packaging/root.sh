# shellcheck shell=bash
# A minimal Debian system in a scratch folder, which goes when the script ends. It needs root.

# shellcheck source=packaging/common.sh
source "$(dirname "$(realpath "${BASH_SOURCE[0]}")")/../../packaging/common.sh"

ENTER_ROOT=$ROOT/tests/packaging/enter-root

# make_root SUITE: sets SYSTEM.
make_root() {
    local mirror
    ((EUID == 0)) || die "this needs root"
    install_dependencies roots
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    SYSTEM=$(mktemp -d /var/tmp/stackwright-root.XXXXXX)
    trap 'rm -rf --one-file-system "$SYSTEM"' EXIT
    chmod 755 "$SYSTEM"
    say "Making a minimal $1 in $SYSTEM"
    unshare --mount mmdebstrap --quiet --mode=root --variant=apt --dpkgopt=force-unsafe-io \
        "$1" "$SYSTEM" "deb $mirror $1 main"
    cp /etc/hosts "$SYSTEM/etc"
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$SYSTEM/usr/sbin/policy-rc.d"
}

in_root() { "$ENTER_ROOT" "$SYSTEM" "$@"; }
