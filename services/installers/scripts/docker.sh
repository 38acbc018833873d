# shellcheck shell=dash disable=SC2153
# A Docker daemon and its place in a swarm.

export DOCKER_HOST=unix:///var/run/docker.sock
unset DOCKER_CONTEXT DOCKER_TLS_VERIFY

service_answers() { timeout 10 docker version --format '{{.Server.Version}}'; }

inspect_docker() {
    local path
    common_facts
    fact dockerd dockerd --version
    fact client command -v docker
    fact snap ls -d /var/snap/docker/current
    fact unit systemctl cat docker.service
    for path in /etc/docker/daemon.json /etc/docker/stackwright/*.pem \
        /etc/systemd/system/docker.service.d/zz-stackwright.conf; do
        file_fact "$path"
    done
}

install_with_apt() {
    configure_apt
    refresh_apt
    # Debian 13 has the client in a package of its own.
    if [ -n "$(apt-cache madison docker-cli)" ]; then
        apt-get install -qy docker.io docker-cli
    else
        apt-get install -qy docker.io
    fi
}

install_with_dnf() {
    local package offered
    # By name, since Podman also provides "docker".
    for package in docker-ce moby-engine docker; do
        offered=$(dnf -qy repoquery "$package")
        if [ -n "$offered" ]; then
            dnf install -y "$package"
            return
        fi
    done
    refuse 'No repository of this machine has docker-ce, moby-engine or docker. Add one, or give "install_url".'
}

install_from_url() {
    mkdir -p /run/stackwright
    download "$INSTALL_URL" /run/stackwright/install-docker.sh
    sh /run/stackwright/install-docker.sh </dev/null
    rm /run/stackwright/install-docker.sh
}

remove_file() { rm -f "$FILE"; }

swarm_facts() {
    fact swarm docker info --format '{{json .Swarm}}'
}

swarm_settled() {
    [ "$(docker info --format '{{.Swarm.LocalNodeState}}')" != pending ] || refuse "its state is pending"
}

# On a manager. Fails if the swarm has no leader.
manager_facts() {
    swarm_facts
    if [ "$(docker info --format '{{.Swarm.ControlAvailable}}')" = true ]; then
        docker node ls --quiet >/dev/null
        fact nodes docker node ls --quiet
    fi
}

# Docker would make this network itself, with an MTU of 1500.
make_gateway_bridge() {
    if [ "$MTU" != 1500 ] && ! docker network inspect docker_gwbridge >/dev/null 2>&1; then
        docker network create --opt com.docker.network.bridge.name=docker_gwbridge \
            --opt com.docker.network.bridge.enable_icc=false \
            --opt com.docker.network.bridge.enable_ip_masquerade=true \
            --opt "com.docker.network.driver.mtu=$MTU" docker_gwbridge
    fi
}

in_swarm() { [ "$(docker info --format '{{.Swarm.LocalNodeState}}')" != inactive ]; }

# The second file has the name servers behind systemd's own.
network_facts() {
    fact routes ip -4 route show
    fact resolvers grep -h '^nameserver' /etc/resolv.conf /run/systemd/resolve/resolv.conf
}

found_swarm() {
    make_gateway_bridge
    # It prints a token.
    in_swarm || docker swarm init --advertise-addr "$ADDRESS" ${POOL:+--default-addr-pool "$POOL"} >/dev/null
}

# Repeated until it succeeds, since the old network goes in the background.
size_ingress() {
    local option=com.docker.network.driver.mtu
    [ "$(docker network inspect --format "{{index .Options \"$option\"}}" ingress)" != "$MTU" ] || return 0
    echo y | docker network rm ingress || true
    docker network create --driver overlay --ingress --opt "$option=$MTU" ingress
}

join_token() { docker swarm join-token --quiet "$ROLE"; }

# Through the API, because `docker swarm join` takes the token only as an argument, which every user can see.
join_swarm() {
    local reply
    make_gateway_bridge
    if in_swarm; then return; fi
    reply=$(printf 'POST /swarm/join HTTP/1.0\r\nContent-Type: application/json\r\nContent-Length: %s\r\n\r\n%s' \
        "${#JOIN_REQUEST}" "$JOIN_REQUEST" | docker system dial-stdio)
    case $reply in
        'HTTP/1.'?' 200'*) ;;
        *) refuse "$(echo "$reply" | tail -n 1)" ;;
    esac
}

has_role() {
    local role=worker
    if [ "$(docker info --format '{{.Swarm.ControlAvailable}}')" = true ]; then role=manager; fi
    [ "$role" = "$ROLE" ] || refuse "it is a $role"
    swarm_settled
}

set_role() { docker node update --role "$ROLE" "$NODE"; }

# A manager that leaves without stepping down still counts towards the quorum.
step_down() { docker node demote "$NODE"; }

leave_swarm() { if in_swarm; then docker swarm leave --force; fi; }

# On a manager; repeated until it succeeds, since a demotion takes a moment.
forget_member() {
    docker node ls --quiet >/dev/null
    docker node inspect "$NODE" >/dev/null 2>&1 || return 0
    docker node demote "$NODE"
    docker node rm --force "$NODE"
}
