x-labels: &labels
  name: [first, "Läden & [co]"]
  description: [first, "ours, 100%"]
  tags: [[a, b], [b, Ü c]]
x-no-dns: &no_dns The lab's Neutron has no DNS extension.

given:
  net_a: {kind: network}
  net_a4: {kind: subnet, network: net_a, cidr: 10.1.0.0/24}
  net_a4b: {kind: subnet, network: net_a, cidr: 10.1.1.0/24}
  net_b: {kind: network}
  net_b4: {kind: subnet, network: net_b, cidr: 10.2.0.0/24}
  bare_a: {kind: network}
  bare_b: {kind: network}
  bare_c: {kind: network}
  wall_a: {kind: security_group}
  wall_b: {kind: security_group}

samples:
  edited_network:
    kind: network
    fields:
      <<: *labels
      admin_state_up: [true, false]
      mtu: [1400, 1300]
      port_security_enabled: [true, false]
      shared: {values: [false, true], sandbox_only: The lab's user is no administrator., on_lab: false}
      dns_domain:
        values: [a.example., B.Example.]
        holds: [{dns_domain: a.example.}, {dns_domain: b.example.}]
        sandbox_only: *no_dns
  replaced_network:
    kind: network
    fields:
      availability_zone_hints: {values: [[a], [b]], sandbox_only: The lab has no agents.}

  edited_subnet:
    kind: subnet
    with: {network: bare_c, cidr: 10.3.0.0/24}
    fields:
      <<: *labels
      gateway: {values: [10.3.0.2, none], holds: [{gateway_ip: 10.3.0.2}, {gateway_ip: null}]}
      dns: [[10.9.9.9], [10.8.8.8, 10.7.7.7]]
      enable_dhcp: [true, false]
      allocation_pools: [[{start: 10.3.0.10, end: 10.3.0.20}], [{start: 10.3.0.30, end: 10.3.0.40}]]
      host_routes: [[{destination: 10.8.0.0/16, nexthop: 10.3.0.3}], [{destination: 10.9.0.0/16, nexthop: 10.3.0.4}]]
  replaced_subnet:
    kind: subnet
    fields:
      network: [bare_a, bare_b]
      cidr: {values: ["FD00:1:0::/64", "fd00:0002::/64"], holds: [{cidr: "fd00:1::/64"}, {cidr: "fd00:2::/64"}]}
      ipv6_address_mode: [slaac, dhcpv6-stateful]
      ipv6_ra_mode: [slaac, dhcpv6-stateful]

  edited_port:
    kind: port
    with: {network: net_a}
    fields:
      <<: *labels
      admin_state_up: [true, false]
      fixed_ips:
        values: [[10.1.0.9], [{subnet: net_a4b, ip_address: 10.1.1.9}]]
        holds: [{fixed_ips: [{ip_address: 10.1.0.9}]}, {fixed_ips: [{subnet_id: <net_a4b>, ip_address: 10.1.1.9}]}]
      security_groups: [[wall_a], [wall_b]]
      allowed_address_pairs:
        values:
          - [10.1.0.0/28, "FD00:0::5"]
          - [{ip_address: 10.1.0.5/32, mac_address: "FA:16:3E:0A:0B:0C"}]
        holds:
          - {allowed_address_pairs: [{ip_address: 10.1.0.0/28}, {ip_address: "fd00::5"}]}
          - {allowed_address_pairs: [{ip_address: 10.1.0.5/32, mac_address: "fa:16:3e:0a:0b:0c"}]}
      dns_name: {values: [one, two], sandbox_only: *no_dns}
  opened_port:
    kind: port
    with: {network: net_a}
    fields:
      port_security_enabled: [true, false]
  replaced_port:
    kind: port
    fields:
      network: [net_a, net_b]
      mac_address:
        values: ["fa:16:3e:aa:00:01", FA-16-3E-AA-00-02]
        holds: [{mac_address: "fa:16:3e:aa:00:01"}, {mac_address: "fa:16:3e:aa:00:02"}]

  edited_group:
    kind: security_group
    fields:
      <<: *labels
      stateful: [true, false]
      rules:
        values: [[{protocol: tcp, port: 22, from: 10.0.0.0/8}], [{protocol: udp, port: 53, from: 10.0.0.0/8}]]
        holds: [{security_group_rules: [{port_range_min: 22}]}, {security_group_rules: [{port_range_min: 53}]}]
  closed_group:
    kind: security_group
    fields:
      delete_default_rules:
        values: [false, true]
        holds: [{security_group_rules: [{direction: egress}]}, {security_group_rules: []}]
  inward_rule:
    kind: security_group_rule
    fields:
      security_group: [wall_a, wall_b]
      protocol: {values: [TCP, 17], holds: [{protocol: tcp}, {protocol: udp}]}
      port: {values: [22, 8000-8100], holds: [{port_range_max: 22}, {port_range_min: 8000, port_range_max: 8100}]}
      from: {values: [10.1.2.3/8, 192.168.0.1], holds: [{remote_ip_prefix: 10.0.0.0/8}, {remote_ip_prefix: 192.168.0.1/32}]}
      description: [first, second]
  icmp_rule:
    kind: security_group_rule
    with: {security_group: wall_a, protocol: icmp}
    fields:
      from_group: [wall_a, wall_b]
      icmp_type: [8, 3]
      icmp_code: [0, 4]
  outward_rule:
    kind: security_group_rule
    with: {security_group: wall_a, direction: egress, protocol: tcp}
    fields:
      to: [10.0.0.0/8, "fd00::/8"]
  turned_rule:
    kind: security_group_rule
    with: {security_group: wall_b, protocol: udp}
    fields:
      direction: [ingress, egress]
      ethertype: [IPv4, IPv6]
      from_group: {values: [wall_b, null], holds: [{remote_group_id: <wall_b>}, {remote_group_id: <wall_a>}]}
      to_group: {values: [null, wall_a], holds: [{remote_group_id: <wall_b>}, {remote_group_id: <wall_a>}]}
