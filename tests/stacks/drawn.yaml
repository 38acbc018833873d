stackwright: 1
name: my-stack
resources:
  net:
    kind: network

  net_v4:
    kind: subnet
    network: net
    cidr: 10.10.0.0/24

  router:
    kind: router
    external_network: public
    subnets: [net_v4]

  server:
    kind: server
    image: stub
    flavor: m1.tiny
    networks: [net]

  server_2:
    kind: server
    image: stub
    flavor: m1.tiny
    networks: [net]
    metadata: {lab_fail: build}
    volumes: [volume]

  volume:
    kind: volume
    size: 1

  address:
    kind: floating_ip
    pool: public
    server: server
