# shellcheck shell=dash disable=SC2153
# Comes before each of the other files. A script is these two files and then the name of one function.
# It runs as root and stops at the first command that fails. Capitals are set by the caller.

export PATH="$PATH:/usr/local/sbin:/usr/local/bin:/usr/sbin:/sbin"
export LC_ALL=C DEBIAN_FRONTEND=noninteractive NEEDRESTART_SUSPEND=1

has() { command -v "$1" >/dev/null 2>&1; }

refuse() {
    echo "$*" >&2
    exit 1
}

# fact NAME CMD...: one line for the caller. A command that fails gives what it had printed.
fact() {
    local name="$1"
    shift
    echo "$name $({ "$@" 2>/dev/null || true; } | base64 | tr -d '\n')"
}

file_fact() { if [ -e "$1" ]; then fact "$1" cat "$1"; fi; }

package_manager() {
    if has apt-get; then
        echo apt
    elif has dnf; then
        echo dnf
    fi
}

# "INTERFACE ADDRESS" on the machine's own network: $ADDRESS if it is here, else the way to the gateway.
own_interface() {
    local address device
    address=$({ getent ahosts "$ADDRESS" || echo "$ADDRESS"; } | awk 'NR == 1 { print $1 }')
    device=$(ip -o route show default | awk 'NR == 1 { for (i = 1; i < NF; i++) if ($i == "dev") print $(i + 1) }')
    ip -o address show scope global | awk -v address="$address" -v device="$device" '
        { sub("/.*", "", $4); line = $2 " " $4 }
        $4 == address { exact = line }
        $2 == device && !routed { routed = line }
        NR == 1 { first = line }
        END { print (exact ? exact : routed ? routed : first) }'
}

common_facts() {
    local interface
    interface=$(own_interface) || true
    fact systemd ls -d /run/systemd/system
    fact packages package_manager
    fact hostname uname -n
    fact address echo "${interface#* }"
    fact mtu cat "/sys/class/net/${interface% *}/mtu"
}

refresh_apt() {
    # An install that was interrupted blocks all others.
    if [ -n "$(dpkg --audit)" ]; then dpkg --force-confdef --force-confold --configure -a; fi
    apt-get -q update
}

# Answers apt's questions without making each command longer, as a failure quotes the command.
configure_apt() {
    mkdir -p /run/stackwright
    printf '%s\n' 'DPkg::Lock::Timeout "300";' 'DPkg::Options { "--force-confdef"; "--force-confold"; };' \
        'Dpkg::Use-Pty "0";' >/run/stackwright/apt.conf
    export APT_CONFIG=/run/stackwright/apt.conf
}

need_downloader() {
    if has curl || has wget; then return; fi
    if has apt-get; then
        configure_apt
        refresh_apt
        apt-get install -qy ca-certificates curl
    else
        dnf install -y curl
    fi
}

# download URL FILE. The address may hold a password, so it is no argument of a program.
download() {
    need_downloader
    if has curl; then
        printf 'url = "%s"\n' "$1" | curl -fsSL --connect-timeout 20 --max-time 600 --config - -o "$2"
    else
        printf '%s\n' "$1" | wget -nv --tries 1 --timeout 20 -i - -O "$2"
    fi
}

# merged_list LIST...: the entries of lists with commas, each once.
merged_list() { printf '%s\n' "$@" | tr -s ', ' '\n' | awk 'NF && !seen[$0]++ { printf "%s%s", comma, $0; comma = "," }'; }

# Keeps a proxy out of a Kubernetes cluster. kubeadm hands these variables on to the control plane's pods.
bypass_proxy() {
    local file=/var/lib/stackwright/kubernetes/inner
    if [ -n "${https_proxy:-}${HTTPS_PROXY:-}${http_proxy:-}${HTTP_PROXY:-}" ] && [ -e "$file" ]; then
        NO_PROXY=$(merged_list "${NO_PROXY:-}" "${no_proxy:-}" "$(cat "$file")")
        export NO_PROXY no_proxy="$NO_PROXY"
    fi
}

unit_property() { systemctl show --property "$1" --value "$SERVICE"; }

# Neither waits, so that the caller can say what it waits for.
start_service() {
    systemctl is-enabled --quiet "$SERVICE" || systemctl enable "$SERVICE"
    if [ -e "/run/stackwright/restart-$SERVICE" ]; then
        systemctl daemon-reload
        systemctl reset-failed "$SERVICE.service" "$SERVICE.socket" 2>/dev/null || true
        systemctl restart --no-block "$SERVICE"
        rm "/run/stackwright/restart-$SERVICE"
    elif ! systemctl is-active --quiet "$SERVICE"; then
        systemctl reset-failed "$SERVICE.service" "$SERVICE.socket" 2>/dev/null || true
        systemctl start --no-block "$SERVICE"
    fi
}

# Said before its files change, so that a run that is cut short leaves the restart to the next.
owe_restart() {
    mkdir -p /run/stackwright
    touch "/run/stackwright/restart-$SERVICE"
}

service_gave_up() {
    case $(unit_property ActiveState) in
        failed) true ;;
        active) false ;;
        *) [ "$(unit_property NRestarts)" -ge 3 ] ;;
    esac
}

# Succeeds once there is no more to wait for, be the news good or bad. `service_answers` is the other file's.
service_settled() {
    if service_gave_up; then return; fi
    if [ -n "$(unit_property Job)" ] || [ "$(unit_property ActiveState)" != active ]; then
        refuse "$SERVICE is $(unit_property ActiveState) ($(unit_property SubState))"
    fi
    service_answers
}

service_facts() {
    if service_gave_up; then
        fact journal journalctl --unit "$SERVICE" --lines 40 --output cat --no-pager
    else
        fact answer service_answers
    fi
}
