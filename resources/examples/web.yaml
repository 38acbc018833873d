# Two web servers and a database on a private network. It applies to the sandbox as it stands;
# for a real cloud, give the names of its image, flavor and external network.
stackwright: 1
name: web

variables:
  servers: {type: number, default: 2, description: How many web servers to run}
  image: {type: string, default: debian-13}
  flavor: {type: string, default: m1.small}
  external_network: {type: string, default: public}

resources:
  net: {kind: network}
  net_v4: {kind: subnet, network: net, cidr: 10.13.0.0/24}

  gateway:
    kind: router
    external_network: ${var.external_network}
    subnets: [net_v4]

  access:
    kind: security_group
    rules:
      - {protocol: tcp, port: 443, from: 0.0.0.0/0}
      - {from_group: access}

  web:
    kind: server
    count: ${var.servers}
    image: ${var.image}
    flavor: ${var.flavor}
    networks: [net]
    security_groups: [access]

  front:
    kind: floating_ip
    pool: ${var.external_network}
    server: web[0]

  data: {kind: volume, size: 5}

  database:
    kind: server
    image: ${var.image}
    flavor: ${var.flavor}
    networks: [net]
    security_groups: [access]
    volumes: [data]

outputs:
  url: https://${front.address}/
  web_addresses: ${web[*].ip}
