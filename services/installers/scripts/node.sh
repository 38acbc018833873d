# shellcheck shell=dash disable=SC2016
# What is done on each node of a Kubernetes cluster.

MARKS=/var/lib/stackwright/kubernetes
CONFIG=/run/stackwright/kubeadm.yaml
SOCKET=unix:///run/containerd/containerd.sock

bypass_proxy

service_answers() { timeout 10 ctr version; }

# A kubeadm whose connection was lost may still be at work.
take_turn() {
    mkdir -p /run/stackwright
    exec 9>/run/stackwright/kubeadm.lock
    flock 9
}

write_config() { (umask 077 && printf '%s\n' "$KUBEADM_CONFIG" >"$CONFIG"); }

cluster_files() { ls /etc/kubernetes/kubelet.conf /etc/kubernetes/manifests/*.yaml; }

inspect_node() {
    take_turn
    common_facts
    fact cpus nproc
    fact memory awk '/^MemTotal:/ { print int($2 / 1024) }' /proc/meminfo
    fact swap awk 'NR > 1 { print $1 }' /proc/swaps
    fact listening ss -Hltn
    fact selinux getenforce
    fact firewalld systemctl is-active firewalld
    fact cluster_files cluster_files
    fact cluster cat "$MARKS/cluster"
    fact joined cat "$MARKS/joined"
    fact certificate cat /etc/kubernetes/pki/apiserver.crt
}

use_apt_source() {
    local list=/etc/apt/sources.list.d/stackwright-kubernetes.list key=/etc/apt/keyrings/stackwright-kubernetes.asc
    rm -f "$list"
    if [ -n "$REPOSITORY" ]; then
        mkdir -p /etc/apt/keyrings
        download "$REPOSITORY/deb/Release.key" "$key"
        echo "deb [signed-by=$key] $REPOSITORY/deb/ /" >"$list"
        chmod 644 "$key" "$list"
    fi
    configure_apt
    # A source that apt refuses would break every later update of the machine.
    trap 'rm -f /etc/apt/sources.list.d/stackwright-kubernetes.list' EXIT
    refresh_apt
    trap - EXIT
}

# The repository is off unless asked for, so that updating the system does not upgrade Kubernetes.
use_dnf_source() {
    local file=/etc/yum.repos.d/stackwright-kubernetes.repo
    rm -f "$file"
    [ -n "$REPOSITORY" ] || return 0
    printf '%s\n' '[stackwright-kubernetes]' name=Kubernetes "baseurl=$REPOSITORY/rpm/" enabled=0 gpgcheck=1 \
        "gpgkey=$REPOSITORY/rpm/repodata/repomd.xml.key" >"$file"
}

is_installed() {
    case $(case $1 in
        kubeadm) kubeadm version -o short ;;
        kubelet) kubelet --version ;;
        kubectl) kubectl version --client ;;
    esac 2>/dev/null | sed -n '1s/.*v1\./1./p' || true) in
        "$VERSION" | "$VERSION"[.+-]*) true ;;
        *) false ;;
    esac
}

# Installs $PACKAGES at $VERSION, and containerd if there is none.
install_packages() {
    local name pattern="$VERSION.*"
    case $VERSION in *.*.*) pattern="$VERSION-*" ;; esac
    set --
    for name in $PACKAGES; do
        if is_installed "$name"; then
            continue
        elif has apt-get; then
            set -- "$@" "$name=$pattern"
        else
            set -- "$@" "$name-$pattern"
        fi
    done
    has containerd || set -- "$@" containerd
    # kubeadm 1.31 asks for it, and its last kubelets no longer bring it along.
    case $VERSION in 1.31 | 1.31.*)
        if ! has conntrack; then
            if has apt-get; then set -- "$@" conntrack; else set -- "$@" conntrack-tools; fi
        fi ;;
    esac
    if has apt-get; then
        if [ $# -gt 0 ] || [ -n "$(dpkg --audit)" ]; then
            use_apt_source
            apt-get install -qy --allow-change-held-packages --allow-downgrades "$@"
        fi
        for name in $PACKAGES; do
            if dpkg --status "$name" >/dev/null 2>&1; then apt-mark hold "$name"; fi
        done
    elif [ $# -gt 0 ]; then
        use_dnf_source
        dnf install -y ${REPOSITORY:+--enablerepo=stackwright-kubernetes} "$@"
    fi
}

kubeadm_version() { kubeadm version -o short; }

containerd_config() {
    echo '# Written by Stackwright. Take out this line to keep changes of your own.'
    case $(containerd --version | awk '{ sub("^v", "", $3); print $3 }') in
        1.*) cat <<TOML ;;
version = 2
[plugins."io.containerd.grpc.v1.cri"]
  sandbox_image = "$1"
[plugins."io.containerd.grpc.v1.cri".cni]
  bin_dir = "/opt/cni/bin"
[plugins."io.containerd.grpc.v1.cri".registry]
  config_path = "/etc/containerd/certs.d"
[plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc]
  runtime_type = "io.containerd.runc.v2"
[plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc.options]
  SystemdCgroup = true
TOML
        *) cat <<TOML ;;
version = 3
[plugins."io.containerd.cri.v1.images".pinned_images]
  sandbox = "$1"
[plugins."io.containerd.cri.v1.images".registry]
  config_path = "/etc/containerd/certs.d"
[plugins."io.containerd.cri.v1.runtime".containerd.runtimes.runc]
  runtime_type = "io.containerd.runc.v2"
[plugins."io.containerd.cri.v1.runtime".containerd.runtimes.runc.options]
  SystemdCgroup = true
TOML
    esac
}

configure_containerd() {
    local file=/etc/containerd/config.toml pause wanted
    if [ -e "$file" ] && ! grep -q '^# Written by Stackwright' "$file"; then
        # Somebody has made it ready for Kubernetes already.
        if grep -Eq '^ *SystemdCgroup *= *true' "$file"; then return; fi
        cp -p "$file" "$file.before-stackwright"
    fi
    pause=$(kubeadm config images list --kubernetes-version "$(kubeadm_version)" \
        --image-repository "$IMAGE_REPOSITORY" | grep /pause:)
    wanted=$(containerd_config "$pause")
    if [ "$wanted" != "$(cat "$file" 2>/dev/null || true)" ]; then
        owe_restart
        mkdir -p /etc/containerd
        printf '%s\n' "$wanted" >"$file"
    fi
}

configure_node() {
    mkdir -p /etc/modules-load.d /etc/sysctl.d
    printf '%s\n' overlay br_netfilter >/etc/modules-load.d/stackwright-kubernetes.conf
    # The cloud images of Rocky and Alma 10 leave netfilter's modules out.
    if has dnf && ! modinfo br_netfilter >/dev/null 2>&1; then dnf install -y "kernel-modules-extra-$(uname -r)"; fi
    modprobe -a overlay br_netfilter
    printf '%s = 1\n' net.ipv4.ip_forward net.bridge.bridge-nf-call-iptables net.bridge.bridge-nf-call-ip6tables \
        ${IPV6:+net.ipv6.conf.all.forwarding} >/etc/sysctl.d/90-stackwright-kubernetes.conf
    sysctl -q -e -p /etc/sysctl.d/90-stackwright-kubernetes.conf
    configure_containerd
    systemctl is-enabled --quiet kubelet || systemctl enable kubelet
}

# With the node's whole subnet, since the control plane's pods keep their list when nodes are added.
note_inner_destinations() {
    local file=/etc/systemd/system/kubelet.service.d/21-stackwright-proxy.conf subnet inherited wanted=
    subnet=$(ip -o address show scope global | awk -v address="$ADDRESS/" 'index($4, address) == 1 { print $4 }')
    mkdir -p "$MARKS" "${file%/*}"
    merged_list "$INNER" "$subnet" >"$MARKS/inner"
    # systemd may give a proxy to every service.
    inherited=$(systemctl show-environment)
    if echo "$inherited" | grep -Eiq '^https?_proxy=.'; then
        inherited=$(echo "$inherited" | sed -n 's/^no_proxy=//Ip' | tr -d "\$'")
        wanted=$(printf '[Service]\nEnvironment="NO_PROXY=%s"' "$(merged_list "$inherited" "$INNER" "$subnet")")
    fi
    if [ "$wanted" != "$(cat "$file" 2>/dev/null || true)" ]; then
        if [ -n "$wanted" ]; then printf '%s\n' "$wanted" >"$file"; else rm "$file"; fi
        systemctl daemon-reload
    fi
}

# Gives the API's name the address of each control-plane node; clients try them in turn. cloud-init may write
# /etc/hosts anew at each boot, so kubelet puts the lines back whenever it starts.
point_at_api() {
    local folder=/etc/systemd/system/kubelet.service.d
    if [ "$API_HOSTS" != "$(cat "$MARKS/hosts" 2>/dev/null || true)" ]; then
        mkdir -p "$MARKS" "$folder"
        cat >"$MARKS/restore-hosts" <<'SCRIPT'
lines=$(grep -v '# stackwright$' /etc/hosts; cat "$1")
[ "$lines" = "$(cat /etc/hosts)" ] || printf '%s\n' "$lines" >/etc/hosts
SCRIPT
        printf '[Service]\nExecStartPre=-/bin/sh %s/restore-hosts %s/hosts\n' "$MARKS" "$MARKS" \
            >"$folder/20-stackwright.conf"
        systemctl daemon-reload
        printf '%s\n' "$API_HOSTS" >"$MARKS/hosts"
    fi
    sh "$MARKS/restore-hosts" "$MARKS/hosts"
    note_inner_destinations
}

start_kubelet() { systemctl start kubelet; }

is_ours() { [ "$(cat "$MARKS/cluster" 2>/dev/null || true)" = "$CLUSTER" ]; }

wipe() {
    rm -f "$MARKS/joined"
    # Its etcd member has gone already, or goes with the cluster.
    kubeadm reset --force --cri-socket "$SOCKET" --skip-phases remove-etcd-member
    rm -rf /var/lib/etcd/member
    # It holds the node's former range of pods.
    ip link delete cni0 2>/dev/null || true
}

# Succeeds if the node has yet to be put into the cluster, and then leaves it clean and marked as ours.
begin_entry() {
    take_turn
    if is_ours; then
        if [ -e "$MARKS/joined" ]; then exit 0; fi
        echo "An earlier attempt did not finish, so it is undone first."
        wipe
    elif [ -n "$(cluster_files 2>/dev/null || true)" ]; then
        refuse "This machine is in another cluster."
    fi
    write_config
    kubeadm config validate --config "$CONFIG" >/dev/null
    mkdir -p "$MARKS"
    rm -f "$MARKS/joined"
    echo "$CLUSTER" >"$MARKS/cluster"
}

end_entry() {
    echo "$ROLE" >"$MARKS/joined"
    sync "$MARKS/cluster" "$MARKS/joined"
    rm "$CONFIG"
}

found_cluster() {
    begin_entry
    kubeadm init --config "$CONFIG" --skip-token-print
    end_entry
}

join_cluster() {
    begin_entry
    kubeadm join --config "$CONFIG"
    end_entry
}

reset_node() {
    take_turn
    if is_ours; then
        wipe
        rm -f /etc/cni/net.d/10-flannel.conflist
        ip link delete flannel.1 2>/dev/null || true
    elif [ -n "$(cluster_files 2>/dev/null || true)" ]; then
        echo "This machine is in another cluster, and stays as it is."
        return
    fi
    if [ -e "$MARKS/restore-hosts" ]; then sh "$MARKS/restore-hosts" /dev/null; fi
    rm -rf "$MARKS" "$CONFIG" /etc/systemd/system/kubelet.service.d/2[01]-stackwright*.conf
    systemctl daemon-reload
}

# The API server notices the new files by itself.
reissue_certificate() {
    local pki=/etc/kubernetes/pki
    take_turn
    write_config
    kubeadm config validate --config "$CONFIG" >/dev/null
    rm -f "$pki/apiserver.crt" "$pki/apiserver.key"
    kubeadm init phase certs apiserver --config "$CONFIG"
    rm "$CONFIG"
}

# The caller has seen to the health of the nodes. It lets one be mended that an earlier attempt left unready.
upgrade_cluster() {
    take_turn
    kubeadm upgrade apply "$(kubeadm_version)" --yes --ignore-preflight-errors CreateJob,ControlPlaneNodesReady
}

upgrade_node() {
    take_turn
    kubeadm upgrade node
}

restart_kubelet() {
    systemctl daemon-reload
    systemctl restart kubelet
}

# It listens only once it has accepted its settings.
kubelet_answers() {
    case $(ss -Hltnp) in
        *'"kubelet"'*) ;;
        *) refuse "$(journalctl --unit kubelet --lines 5 --output cat --no-pager)" ;;
    esac
}
