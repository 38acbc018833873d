# Servers on a private network, which only a bastion can reach.
stackwright: 1
name: private

variables:
  image: {type: string, default: debian-13}
  flavor: {type: string, default: m1.small}
  external_network: {type: string, default: public}
  public_key: {type: string, default: "", description: "Your SSH public key; without one, nobody can log in"}
  admin_range: {type: string, default: 0.0.0.0/0, description: Where SSH may come from}

resources:
  edge: {kind: network}
  edge_v4: {kind: subnet, network: edge, cidr: 10.20.0.0/24}

  private: {kind: network}
  private_v4: {kind: subnet, network: private, cidr: 10.20.1.0/24}

  gateway:
    kind: router
    external_network: ${var.external_network}
    subnets: [edge_v4, private_v4]

  key:
    kind: keypair
    enabled: ${var.public_key != ""}
    public_key: ${var.public_key}

  entry:
    kind: security_group
    rules:
      - {protocol: tcp, port: 22, from: "${var.admin_range}"}

  inside:
    kind: security_group
    rules:
      - {protocol: tcp, port: 22, from_group: entry}
      - {from_group: inside}

  bastion:
    kind: server
    image: ${var.image}
    flavor: ${var.flavor}
    keypair: key
    networks: [edge]
    security_groups: [entry]

  door:
    kind: floating_ip
    pool: ${var.external_network}
    server: bastion

  app:
    kind: server
    count: 2
    image: ${var.image}
    flavor: ${var.flavor}
    keypair: key
    networks: [private]
    security_groups: [inside]

outputs:
  bastion: ${door.address}
  servers: ${app[*].ip}
