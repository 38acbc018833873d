# A group of servers on one network. Change it to suit, and use it as often as you like.
stackwright: 1

variables:
  network: {type: network, default: null, description: The network that the servers join.}
  security_groups: {type: list(security_group), default: [], description: What may reach them.}
  servers: {type: number, default: 2, description: How many there are.}
  image: {type: string, description: The name of an image in the cloud.}
  flavor: {type: string, description: The name of a flavor in the cloud.}

resources:
  server:
    kind: server
    count: ${var.servers}
    image: ${var.image}
    flavor: ${var.flavor}
    networks: ["${var.network}"]
    security_groups: "${length(var.security_groups) > 0 ? var.security_groups : null}"

outputs:
  servers: ${server}
  addresses: ${server[*].ip}
