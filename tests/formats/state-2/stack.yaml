stackwright: 1
name: shop
variables:
  token: {type: string, sensitive: true}
  size: {type: number, default: 1}
resources:
  net: {kind: network}
  v4: {kind: subnet, network: net, cidr: 10.1.0.0/24}
  gateway: {kind: router, external_network: public, subnets: [v4]}
  wall: {kind: security_group, rules: [{protocol: tcp, port: 22, from: 10.0.0.0/8}]}
  spread: {kind: server_group, policy: affinity}
  key: {kind: keypair, public_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJDA3VxIFsmzlPlrEPanDWrYmGGBGdcqJXtpdyDuLAXz}
  data: {kind: volume, size: "${var.size}"}
  front: {kind: floating_ip, pool: public, server: web}
  web:
    kind: server
    image: stub
    flavor: m1.tiny
    keypair: key
    server_group: spread
    networks: [net]
    security_groups: [wall]
    volumes: [data]
    user_data: ${var.token}
outputs:
  token: {value: "${var.token}", sensitive: true}
