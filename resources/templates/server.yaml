# One server with a public address.
stackwright: 1
name: server

variables:
  image: {type: string, default: debian-13}
  flavor: {type: string, default: m1.small}
  external_network: {type: string, default: public}
  public_key: {type: string, default: "", description: "Your SSH public key; without one, nobody can log in"}
  admin_range: {type: string, default: 0.0.0.0/0, description: Where SSH may come from}

resources:
  net: {kind: network}
  net_v4: {kind: subnet, network: net, cidr: 10.10.0.0/24}

  gateway:
    kind: router
    external_network: ${var.external_network}
    subnets: [net_v4]

  key:
    kind: keypair
    enabled: ${var.public_key != ""}
    public_key: ${var.public_key}

  ssh:
    kind: security_group
    rules:
      - {protocol: tcp, port: 22, from: "${var.admin_range}"}

  server:
    kind: server
    image: ${var.image}
    flavor: ${var.flavor}
    keypair: key
    networks: [net]
    security_groups: [ssh]

  address:
    kind: floating_ip
    pool: ${var.external_network}
    server: server

outputs:
  address: ${address.address}
