# shellcheck shell=dash
# What is done to a Kubernetes cluster as a whole, on one of its control-plane nodes.

export KUBECONFIG=/etc/kubernetes/admin.conf
CONFIG=/run/stackwright/kubeadm-cluster.yaml
MANIFEST=/run/stackwright/manifest.yaml
CORDONED=/var/lib/stackwright/kubernetes/cordoned

bypass_proxy

write_config() {
    mkdir -p /run/stackwright
    (umask 077 && printf '%s\n' "$KUBEADM_CONFIG" >"$CONFIG")
}

api_answers() { kubectl get --raw /readyz --request-timeout 10s; }

# A line for each node, with tabs between its name, whether it is Ready, its labels and its taints.
list_nodes() {
    kubectl get nodes -o 'jsonpath={range .items[*]}{.metadata.name}{"\t"}{.status.conditions[?(@.type=="Ready")].status}{"\t"}{.metadata.labels}{"\t"}{.spec.taints}{"\n"}{end}'
}

node_is_ready() {
    local state
    state=$(kubectl get node "$NODE" --request-timeout 10s -o \
        'jsonpath={range .status.conditions[?(@.type=="Ready")]}{.status} {.message}{end} {.spec.taints[*].key}')
    case $state in
        True*node.cloudprovider.kubernetes.io/uninitialized*)
            refuse "The cloud provider has not taken it up. See: kubectl -n kube-system logs ds/openstack-cloud-controller-manager"
            ;;
        True*) ;;
        *) refuse "${state#* }" ;;
    esac
}

make_token() { kubeadm token create --ttl 1h --description "Made by Stackwright" --print-join-command; }

share_certificates() {
    write_config
    kubeadm init phase upload-certs --upload-certs --skip-certificate-key-print --config "$CONFIG"
    rm "$CONFIG"
}

revoke_token() {
    kubectl -n kube-system delete secret --ignore-not-found "bootstrap-token-$TOKEN_ID" kubeadm-certs >/dev/null
}

upload_settings() {
    write_config
    kubeadm config validate --config "$CONFIG" >/dev/null
    kubeadm init phase upload-config all --config "$CONFIG"
    rm "$CONFIG"
}

configure_proxy() {
    write_config
    kubeadm init phase addon kube-proxy --config "$CONFIG"
    rm "$CONFIG"
    restart_proxy
}

# Its pods hold a copy of their node's /etc/hosts.
restart_proxy() {
    local found
    found=$(kubectl -n kube-system get daemonset kube-proxy --ignore-not-found -o name)
    if [ -n "$found" ]; then kubectl -n kube-system rollout restart daemonset kube-proxy; fi
}

# On the server's side, where large objects fit and no annotation gets a copy of a secret.
apply_file() { kubectl apply --server-side --force-conflicts --field-manager stackwright -f "$FILE"; }

apply_and_remove_file() {
    apply_file
    rm "$FILE"
}

apply_flannel() {
    download "$MANIFEST_URL" "$MANIFEST"
    sed -i "s|\"Network\": \"10.244.0.0/16\"|\"Network\": \"$POD_RANGE\"|" "$MANIFEST"
    # By itself it takes the interface of the default route, over which the nodes may not reach each other.
    # shellcheck disable=SC2016
    sed -i -e 's|^\( *\)- --kube-subnet-mgr$|&\n\1- --iface=$(NODE_IP)|' \
        -e 's|^\( *\)- name: POD_NAME$|\1- {name: NODE_IP, valueFrom: {fieldRef: {fieldPath: status.hostIP}}}\n&|' \
        "$MANIFEST"
    FILE=$MANIFEST apply_and_remove_file
}

apply_cloud_secret() {
    printf '%s\n' "$SECRET" | FILE=- apply_file
}

# The controller takes the node's /etc/ssl/certs, which on Red Hat's family holds only links into this folder.
mount_authorities() {
    local folder=/etc/pki/ca-trust
    [ -d "$folder" ] || return 0
    sed -i -e "s|^\( *\)- mountPath: .*/ssl/certs\$|\1- {name: ca-trust, mountPath: $folder, readOnly: true}\n&|" \
        -e "s|^\( *\)- name: cloud-config-volume\$|\1- {name: ca-trust, hostPath: {path: $folder, type: DirectoryOrCreate}}\n&|" \
        "$MANIFEST"
}

apply_cloud_controller() {
    local name
    for name in cloud-controller-manager-roles cloud-controller-manager-role-bindings \
        openstack-cloud-controller-manager-ds; do
        download "$MANIFEST_URL/$name.yaml" "$MANIFEST"
        # Clusters of one name would take each other's load balancers.
        sed -i "s|^\( *value:\) kubernetes\$|\1 \"$CLUSTER_NAME\"|" "$MANIFEST"
        # A release's manifest may still name the image of the one before.
        sed -i "s|\(/openstack-cloud-controller-manager:\)v[0-9.]*\$|\1$RELEASE|" "$MANIFEST"
        mount_authorities
        FILE=$MANIFEST apply_and_remove_file
    done
}

restart_cloud_controller() {
    kubectl -n kube-system delete pods --selector k8s-app=openstack-cloud-controller-manager --wait=false
}

# $LABELS and $TAINTS are checked words, such as "key=value" and "key-".
# shellcheck disable=SC2086
mark_node() {
    set -f
    if [ -n "$LABELS" ]; then kubectl label node "$NODE" --overwrite $LABELS; fi
    if [ -n "$TAINTS" ]; then kubectl taint node "$NODE" --overwrite $TAINTS; fi
}

# A node that an administrator has cordoned stays so, and one that cannot be drained takes pods again.
drain_node() {
    if [ "$(kubectl get node "$NODE" -o 'jsonpath={.spec.unschedulable}')" != true ]; then
        touch "$CORDONED.$NODE"
    fi
    trap uncordon_node EXIT
    kubectl drain "$NODE" --ignore-daemonsets --delete-emptydir-data --force --timeout 10m
    trap - EXIT
}

uncordon_node() {
    if [ -e "$CORDONED.$NODE" ]; then
        kubectl uncordon "$NODE"
        rm "$CORDONED.$NODE"
    fi
}

etcdctl() {
    local pki=/etc/kubernetes/pki/etcd
    kubectl -n kube-system exec "etcd-$LEADER" -- etcdctl --endpoints https://127.0.0.1:2379 \
        --cacert "$pki/ca.crt" --cert "$pki/healthcheck-client.crt" --key "$pki/healthcheck-client.key" "$@"
}

# Repeated until it succeeds: etcd refuses just after another change. A member that never started has no name.
forget_etcd_member() {
    local members member
    [ -e /etc/kubernetes/manifests/etcd.yaml ] || return 0
    members=$(etcdctl member list)
    for member in $(echo "$members" | awk -F ', ' -v name="$NODE" -v peer="https://$PEER:2380" \
        '$3 == name || $4 == peer { print $1 }'); do
        etcdctl member remove "$member"
    done
}

forget_node() {
    kubectl delete node "$NODE" --ignore-not-found
    rm -f "$CORDONED.$NODE"
}

admin_config() { fact config cat "$KUBECONFIG"; }
