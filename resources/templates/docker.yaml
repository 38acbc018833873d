# A server with Docker, which listens only for clients that hold its certificate.
stackwright: 1
name: docker

variables:
  image: {type: string, default: debian-13}
  user: {type: string, default: debian, description: The user that the image has}
  flavor: {type: string, default: m1.small}
  external_network: {type: string, default: public}
  admin_range: {type: string, default: 0.0.0.0/0, description: Where SSH and Docker clients may come from}

resources:
  net: {kind: network}
  net_v4: {kind: subnet, network: net, cidr: 10.30.0.0/24}

  gateway:
    kind: router
    external_network: ${var.external_network}
    subnets: [net_v4]

  key: {kind: keypair}

  access:
    kind: security_group
    rules:
      - {protocol: tcp, port: 22, from: "${var.admin_range}"}
      - {protocol: tcp, port: 2376, from: "${var.admin_range}"}

  server:
    kind: server
    image: ${var.image}
    flavor: ${var.flavor}
    keypair: key
    networks: [net]
    security_groups: [access]
    ssh: {user: "${var.user}"}

  address:
    kind: floating_ip
    pool: ${var.external_network}
    server: server

  docker:
    kind: docker_host
    host: server
    tls_port: 2376

outputs:
  address: ${address.address}
  docker_url: ${docker.url}
  docker_version: ${docker.version}
