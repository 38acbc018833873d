# shellcheck shell=bash
# A minimal Debian system in a scratch folder, which goes when the script ends. It needs root.

# shellcheck source=packaging/common.sh
source "$(dirname "$(realpath "${BASH_SOURCE[0]}")")/../../packaging/common.sh"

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

# enter_root SYSTEM CMD...: with namespaces of its own, so that no mount and no process outlives it.
enter_root() {
    # shellcheck disable=SC2016
    unshare --mount --pid --fork --kill-child bash -ec '
        mount --bind "$0" "$0" && mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev"
        exec chroot "$0" env -i -C /root HOME=/root LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
            PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin "$@"' "$@"
}

in_root() { enter_root "$SYSTEM" "$@"; }
