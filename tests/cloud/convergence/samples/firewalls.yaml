x-labels: &labels
  name: [first, second]
  description: [first, second]
x-no-firewalls: &no_firewalls The lab's Neutron has no firewall extension.

given:
  guarded: {kind: network}
  guarded_a: {kind: subnet, network: guarded, cidr: 10.8.1.0/24}
  guarded_b: {kind: subnet, network: guarded, cidr: 10.8.2.0/24}
  guard: {kind: router}
  guard_a: {kind: router_interface, router: guard, subnet: guarded_a}
  guard_b: {kind: router_interface, router: guard, subnet: guarded_b}

samples:
  edited_firewall_rule:
    kind: firewall_rule
    sandbox_only: *no_firewalls
    fields:
      <<: *labels
      action: [allow, reject]
      protocol: [tcp, udp]
      source_ip_address: [10.0.0.0/8, "fd00:1::/64"]
      destination_ip_address: [10.8.1.0/24, "fd00:2::/64"]
      source_port: {values: [1024-2048, 53], holds: [{source_port: "1024:2048"}, {source_port: "53"}]}
      destination_port: ["22", "8000:8100"]
      admin_state_up: [true, false]
  widened_firewall_rule:
    kind: firewall_rule
    sandbox_only: *no_firewalls
    fields:
      ip_version: [4, 6]

  edited_firewall_policy:
    kind: firewall_policy
    sandbox_only: *no_firewalls
    fields:
      <<: *labels
      firewall_rules: [[edited_firewall_rule], [widened_firewall_rule]]
  reviewed_firewall_policy:
    kind: firewall_policy
    sandbox_only: *no_firewalls
    fields:
      audited: [false, true]

  edited_firewall_group:
    kind: firewall_group
    sandbox_only: *no_firewalls
    fields:
      <<: *labels
      admin_state_up: [true, false]
      ingress_policy: [edited_firewall_policy, reviewed_firewall_policy]
      egress_policy: [reviewed_firewall_policy, edited_firewall_policy]
      firewall_ports:
        values: [["${guard_a.port}"], ["${guard_b.port}"]]
        holds: [{ports: [<guard_a.port>]}, {ports: [<guard_b.port>]}]
