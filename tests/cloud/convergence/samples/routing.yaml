x-no-dns: &no_dns The lab's Neutron has no DNS extension.

given:
  public: {kind: network, existing: public}
  edge: {kind: router, external_network: public, subnets: [net_a4, net_a4b, net_b4]}
  inner_a: {kind: router}
  inner_b: {kind: router, subnets: [leg_4]}
  legs: {kind: network}
  leg_1: {kind: subnet, network: legs, cidr: 10.5.1.0/24}
  leg_2: {kind: subnet, network: legs, cidr: 10.5.2.0/24}
  leg_3: {kind: subnet, network: legs, cidr: 10.5.3.0/24}
  leg_4: {kind: subnet, network: legs, cidr: 10.5.4.0/24}
  leg_5: {kind: subnet, network: legs, cidr: 10.5.5.0/24}
  leg_6: {kind: subnet, network: legs, cidr: 10.5.6.0/24}
  target_a: {kind: port, network: net_a, fixed_ips: [10.1.0.21]}
  target_b: {kind: port, network: net_a, fixed_ips: [10.1.0.22]}
  target_c: {kind: port, network: net_a, fixed_ips: [10.1.0.23]}
  target_d: {kind: port, network: net_a, fixed_ips: [10.1.0.24, 10.1.0.25]}
  address_a: {kind: floating_ip, pool: public}
  address_b: {kind: floating_ip, pool: public}
  address_c: {kind: floating_ip, pool: public}

samples:
  edited_router:
    kind: router
    fields:
      name: [first, second]
      description: [first, second]
      tags: [[a], [b]]
      admin_state_up: [true, false]
      external_network:
        values: [null, public]
        holds: [{external_gateway_info: null}, {external_gateway_info: {network_id: <public>}}]
      subnets:
        values: [[leg_1], [leg_2]]
        get: network/ports?device_id=<edited_router>
        holds: [{ports: [{fixed_ips: [{subnet_id: <leg_1>}]}]}, {ports: [{fixed_ips: [{subnet_id: <leg_2>}]}]}]
      routes:
        - [{destination: 10.8.0.0/16, nexthop: 10.5.1.9}]
        - [{destination: 10.8.0.0/16, nexthop: 10.5.2.9}]
  replaced_router:
    kind: router
    fields:
      availability_zone_hints: {values: [[a], [b]], sandbox_only: The lab has no agents.}

  moved_interface:
    kind: router_interface
    get: network/ports?network_id=<legs>
    fields:
      router:
        values: [inner_a, inner_b]
        holds:
          - {ports: [{device_id: <inner_a>, fixed_ips: [{subnet_id: <leg_3>}]}]}
          - {ports: [{device_id: <inner_b>, fixed_ips: [{subnet_id: <leg_5>}]}]}
      subnet:
        values: [leg_3, leg_5]
        holds: [{ports: [{fixed_ips: [{subnet_id: <leg_3>}]}]}, {ports: [{fixed_ips: [{subnet_id: <leg_5>}]}]}]
  # Neutron deletes a router's port with its interface, so the port changes too.
  interface_port:
    kind: port
    with: {network: legs, fixed_ips: [10.5.6.1]}
    fields:
      mac_address: ["fa:16:3e:bb:00:01", "fa:16:3e:bb:00:02"]
  ported_interface:
    kind: router_interface
    with: {router: inner_a}
    get: network/ports?device_id=<inner_a>
    fields:
      port:
        values: [interface_port, "${interface_port.id}"]
        holds: [{ports: [{mac_address: "fa:16:3e:bb:00:01"}]}, {ports: [{mac_address: "fa:16:3e:bb:00:02"}]}]

  moved_route:
    kind: router_route
    get: network/routers
    fields:
      router:
        values: [edge, inner_b]
        holds:
          - {routers: [{id: <edge>, routes: [{destination: 10.7.0.0/16}]}]}
          - {routers: [{id: <inner_b>, routes: [{destination: 10.6.0.0/16}]}]}
      destination:
        values: [10.7.0.1/16, 10.6.0.0/16]
        holds: [{routers: [{routes: [{destination: 10.7.0.0/16}]}]}, {routers: [{routes: [{destination: 10.6.0.0/16}]}]}]
      nexthop:
        values: [10.1.0.99, 10.5.4.99]
        holds: [{routers: [{routes: [{nexthop: 10.1.0.99}]}]}, {routers: [{routes: [{nexthop: 10.5.4.99}]}]}]

  edited_address:
    kind: floating_ip
    with: {pool: public}
    fields:
      description: [first, second]
      tags: [[a], [b]]
      port: {values: [target_a, target_b], holds: [{port_id: <target_a>}, {port_id: <target_b>}]}
  moved_address:
    kind: floating_ip
    with: {pool: public}
    fields:
      server:
        values: [edited_server, replaced_server]
        holds: [{fixed_ip_address: <edited_server.ip>}, {fixed_ip_address: <replaced_server.ip>}]
  replaced_address:
    kind: floating_ip
    fields:
      pool:
        values: [public, other-pool]
        holds: [{floating_network_id: <public>}, {floating_ip_address: 198.51.100.128}]
        sandbox_only: The lab has one pool.
      subnet:
        values: [{existing: public}, {existing: other-pool}]
        holds: [{floating_network_id: <public>}, {floating_ip_address: 198.51.100.128}]
        sandbox_only: The lab has one pool.
      dns_name: {values: [one, two], sandbox_only: *no_dns}
      dns_domain: {values: [a.example., b.example.], sandbox_only: *no_dns}

  port_association:
    kind: floating_ip_association
    get: network/floatingips
    fields:
      floating_ip:
        values: [address_a, address_b]
        holds: [{floatingips: [{id: <address_a>, port_id: <target_c>}]}, {floatingips: [{id: <address_b>, port_id: <target_d>}]}]
      port:
        values: [target_c, target_d]
        holds: [{floatingips: [{port_id: <target_c>}]}, {floatingips: [{port_id: <target_d>}]}]
      fixed_ip_address:
        values: [10.1.0.23, 10.1.0.25]
        holds: [{floatingips: [{fixed_ip_address: 10.1.0.23}]}, {floatingips: [{fixed_ip_address: 10.1.0.25}]}]
  server_association:
    kind: floating_ip_association
    with: {floating_ip: address_c}
    action: replace
    get: network/floatingips/<address_c>
    fields:
      server:
        values: [grown_server, rerooted_server]
        planned: port
        holds: [{floatingip: {fixed_ip_address: <grown_server.ip>}}, {floatingip: {fixed_ip_address: <rerooted_server.ip>}}]
