# Web servers that are changed one at a time.
stackwright: 1

variables:
  network: {type: network}
  keypair: {type: keypair, default: null}
  clients: {type: string, description: The range that requests come from}
  size:
    type: number
    default: 2
    validation:
      - {condition: "${var.size >= 1}", message: A web tier needs at least one server.}
  image: {type: string}
  flavor: {type: string}
  port: {type: number, default: 8080}

resources:
  access:
    kind: security_group
    rules:
      - {protocol: tcp, port: "${var.port}", from: "${var.clients}"}

  node:
    kind: server
    count: ${var.size}
    rolling: 1
    image: ${var.image}
    flavor: ${var.flavor}
    keypair: ${var.keypair}
    networks: ["${var.network}"]
    security_groups: [access]

outputs:
  servers: ${node}
  security_group: ${access}
  port: ${var.port}
