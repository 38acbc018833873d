# shellcheck shell=bash
# Shared by ./run, tests/run, .ci/ and the installer. All of it talks on stderr and leaves stdin alone.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

say() { printf '==> %s\n' "$*" >&2; }
die() { printf 'error: %s\n' "$*" >&2; exit 1; }

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        die "this needs root, and sudo is not installed. As root, run: $*"
    fi
}

install_dependencies() { bash "$ROOT/packaging/install-dependencies" "$@" </dev/null >&2; }

# False for a folder that a failed configure left, or that was copied from another checkout.
is_configured() {
    [[ -f $1/build.ninja ]] && grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$ROOT" "$1/CMakeCache.txt"
}

# configure PRESET FOLDER
configure() {
    local fresh=()
    is_configured "$ROOT/$2" || fresh=(--fresh)
    (cd "$ROOT" && cmake --preset "$1" --log-level=WARNING "${fresh[@]}") </dev/null >&2
}

# build FOLDER [TARGET...]: silent when there is nothing to do.
build() {
    local folder=$ROOT/$1
    shift
    [[ $(ninja -C "$folder" -n "$@" 2>&1) == *"no work to do"* ]] && return
    say "Building in $folder"
    flock "$folder" ninja -C "$folder" "$@" </dev/null >&2
}
