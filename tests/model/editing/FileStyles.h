#pragma once

/// Stack files as different people write them. Each comment is unique, so that its loss can be told.
namespace sw::test::styles {

inline const char *const block = R"(# c1
stackwright: 1
name: shop   # c2

resources:
  # c3
  net:
    kind: network
    description: "A 😀 network"   # c4

  # c5
  web:
    kind: server
    image: 'debian'
    networks:   # c6
      - net   # c7
      # c8
      - network: net
        fixed_ip: 10.0.0.5
    metadata:
      empty:
      folded: >
        one
        two
    user_data: |   # c9
      echo ${net.name}

      exit

  ip:
    kind: floating_ip
    server: web[0]
    # c10

# c11
outputs:
  address: ${ip.address}
)";

inline const char *const flow = R"(---
stackwright: 1
locals: {}
resources:
  net: {kind: network, tags: []} # c1
  sub: { kind: subnet, network: net, dns: [ 1.1.1.1, "::1" ] }
  # c2
  wall:
    kind: security_group
    rules:
      - {protocol: tcp, port: 22, from: "::/0"} # c3
      - {from_group: wall}
  web: {kind: server, networks: [net], # c4
        security_groups: [wall, {existing: default}]}
  db:
    kind: server
    networks: [
      net, # c5
      # c6
      {existing: office},
    ]
outputs: {all: "${web[*].ip}"}
)";

inline const char *const wide = R"(stackwright: 1
resources:
    net:
        kind: network
        tags:
        - a   # c1
        - - b
          - c
    wall:
        kind: security_group
        # c2
        rules:
        -   protocol: tcp
            # c3
            from_group: wall
        -
            protocol: udp
        depends_on:
        - net
        description: |
            no line end)";

inline const char *const json = R"({
  "stackwright": 1,
  "resources": {
    "net": {"kind": "network"},
    "web": {
      "kind": "server",
      "networks": ["net"],
      "metadata": {}
    }
  }
}
)";

inline const char *const anchors = R"(stackwright: 1
x-base: &base # c1
  kind: server
  flavor: &small m1.small
  networks: &nets [net]
resources:
  net: {kind: network}
  web:
    <<: *base # c2
    image: debian
  db: {image: rocky, <<: [*base]}
  twin: *base # c3
  own:
    kind: server
    flavor: *small
    networks: *nets
    tags: [*small, x]
)";

} // namespace sw::test::styles
