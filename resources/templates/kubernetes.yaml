# A Kubernetes cluster whose workers are reached through its control plane. The servers need the internet.
stackwright: 1
name: kubernetes

variables:
  image: {type: string, default: debian-13}
  user: {type: string, default: debian, description: The user that the image has}
  flavor: {type: string, default: m1.medium, description: At least 2 vCPUs and 2 GiB}
  external_network: {type: string, default: public}
  admin_range: {type: string, default: 0.0.0.0/0, description: Where SSH and kubectl may come from}
  workers: {type: number, default: 2}

resources:
  net: {kind: network}
  net_v4: {kind: subnet, network: net, cidr: 10.40.0.0/24}

  gateway:
    kind: router
    external_network: ${var.external_network}
    subnets: [net_v4]

  key: {kind: keypair}

  nodes:
    kind: security_group
    rules:
      - {protocol: tcp, port: 22, from: "${var.admin_range}"}
      - {protocol: tcp, port: 6443, from: "${var.admin_range}"}
      - {from_group: nodes}
      - from: ${address.address}/32

  control:
    kind: server
    image: ${var.image}
    flavor: ${var.flavor}
    keypair: key
    networks: [net]
    security_groups: [nodes]
    ssh: {user: "${var.user}"}

  address:
    kind: floating_ip
    pool: ${var.external_network}
    server: control

  worker:
    kind: server
    count: ${var.workers}
    image: ${var.image}
    flavor: ${var.flavor}
    keypair: key
    networks: [net]
    security_groups: [nodes]
    ssh: {user: "${var.user}", via: control}

  cluster:
    kind: kubernetes_cluster
    control_plane: [control]
    workers: [worker]
    version: "1.34"

outputs:
  endpoint: ${cluster.endpoint}
  kubeconfig: ${cluster.kubeconfig}
