x-names: &names
  name: [first, second]
  tags: [[a], [b]]
  admin_state_up: [true, false]
x-tls: &tls
  tls_ciphers: [ECDHE-RSA-AES128-GCM-SHA256, ECDHE-RSA-AES256-GCM-SHA384]
  tls_versions: [[TLSv1.2], [TLSv1.3]]
  alpn_protocols: [[h2], [http/1.1]]
x-no-keys: &no_keys The lab has no key store with authorities in it.
x-one-provider: &one_provider The lab has one provider, with no flavors, zones or QoS.

# Changes to one balancer take turns, so the samples are spread over several.
given:
  front: {kind: network}
  front_a: {kind: subnet, network: front, cidr: 10.7.1.0/24}
  front_b: {kind: subnet, network: front, cidr: 10.7.2.0/24}
  front_c: {kind: subnet, network: front, cidr: 10.7.3.0/24}
  vip_a: {kind: port, network: front, fixed_ips: [10.7.1.5]}
  vip_b: {kind: port, network: front, fixed_ips: [10.7.1.6]}
  lb_a: {kind: load_balancer, subnet: front_a}
  lb_b: {kind: load_balancer, subnet: front_a}
  lb_c: {kind: load_balancer, subnet: front_a}
  ear_a: {kind: lb_listener, load_balancer: lb_b, protocol: TCP, port: 1001}
  ear_b: {kind: lb_listener, load_balancer: lb_b, protocol: TCP, port: 1002}
  pool_a: {kind: lb_pool, load_balancer: lb_a, protocol: HTTP}
  pool_b: {kind: lb_pool, load_balancer: lb_a, protocol: HTTP}
  pool_c: {kind: lb_pool, load_balancer: lb_c, protocol: HTTP}
  pool_d: {kind: lb_pool, load_balancer: lb_c, protocol: HTTP}
  lb_d: {kind: load_balancer, subnet: front_a}
  web_a: {kind: lb_listener, load_balancer: lb_d, protocol: HTTP, port: 80}
  web_b: {kind: lb_listener, load_balancer: lb_d, protocol: HTTP, port: 81}
  web_c: {kind: lb_listener, load_balancer: lb_d, protocol: HTTP, port: 82}
  pool_e: {kind: lb_pool, load_balancer: lb_d, protocol: HTTP}
  pool_f: {kind: lb_pool, load_balancer: lb_d, protocol: HTTP}
  refusal_a: {kind: lb_l7policy, listener: web_a, action: REJECT}
  refusal_b: {kind: lb_l7policy, listener: web_a, action: REJECT}

samples:
  edited_balancer:
    kind: load_balancer
    with: {subnet: front_a}
    fields:
      <<: *names
      description: [first, second]
      security_groups: [[wall_a], [wall_b]]
      vip_qos_policy_id: {values: [slow, fast], sandbox_only: *one_provider}
      listeners:
        values: [[{protocol: TCP, port: 2001}], [{protocol: TCP, port: 2002}]]
        get: load-balancer/lbaas/listeners
        holds: [{listeners: [{protocol_port: 2001}]}, {listeners: [{protocol_port: 2002}]}]
  replaced_balancer:
    kind: load_balancer
    fields:
      subnet: [front_a, front_b]
      vip_address: [10.7.1.7, 10.7.2.7]
      additional_vips:
        values: [[{subnet: front_c, ip_address: 10.7.3.7}], [{subnet: front_c, ip_address: 10.7.3.8}]]
        holds: [{additional_vips: [{ip_address: 10.7.3.7}]}, {additional_vips: [{ip_address: 10.7.3.8}]}]
      provider: {values: [amphora, ovn], sandbox_only: *one_provider, on_lab: lab}
      flavor_id: {values: [small, large], sandbox_only: *one_provider}
      availability_zone: {values: [a, b], sandbox_only: *one_provider}
  moved_balancer:
    kind: load_balancer
    fields:
      network: [net_a, net_b]
  ported_balancer:
    kind: load_balancer
    fields:
      port: [vip_a, vip_b]

  edited_listener:
    kind: lb_listener
    with: {load_balancer: lb_a, protocol: HTTP, port: 80}
    fields:
      <<: *names
      description: [first, second]
      default_pool: [pool_a, pool_b]
      allowed_cidrs: [[10.0.0.0/8], [192.168.0.0/16]]
      connection_limit: [100, 200]
      insert_headers: [{X-Forwarded-For: "true"}, {X-Forwarded-Port: "true"}]
      timeout_client_data: [1000, 2000]
      timeout_member_data: [1000, 2000]
      timeout_member_connect: [1000, 2000]
      timeout_tcp_inspect: [1000, 2000]
  secure_listener:
    kind: lb_listener
    with: {load_balancer: lb_a, protocol: TERMINATED_HTTPS, port: 443}
    fields:
      <<: *tls
      default_tls_container_ref: {values: [https://keys.example/a, https://keys.example/b], stays: The protocol needs one.}
      sni_container_refs: [[https://keys.example/c], [https://keys.example/d]]
      client_authentication: {values: [OPTIONAL, MANDATORY], sandbox_only: *no_keys}
      client_ca_tls_container_ref: {values: [https://keys.example/e, https://keys.example/f], sandbox_only: *no_keys}
      client_crl_container_ref: {values: [https://keys.example/g, https://keys.example/h], sandbox_only: *no_keys}
      hsts_max_age: [100, 200]
      hsts_include_subdomains: [false, true]
      hsts_preload: [false, true]
  replaced_listener:
    kind: lb_listener
    fields:
      load_balancer: {values: [lb_b, lb_c], holds: [{loadbalancers: [{id: <lb_b>}]}, {loadbalancers: [{id: <lb_c>}]}]}
      protocol: [TCP, UDP]
      port: [53, 54]

  edited_pool:
    kind: lb_pool
    with: {load_balancer: lb_b, protocol: HTTP}
    fields:
      <<: *names
      description: [first, second]
      lb_algorithm: [ROUND_ROBIN, SOURCE_IP]
      session_persistence:
        values: [SOURCE_IP, {type: APP_COOKIE, cookie_name: visit}]
        holds: [{session_persistence: {type: SOURCE_IP}}, {session_persistence: {type: APP_COOKIE, cookie_name: visit}}]
  sticky_pool:
    kind: lb_pool
    with: {load_balancer: lb_b, protocol: UDP}
    fields:
      session_persistence:
        - {type: SOURCE_IP, persistence_timeout: 10, persistence_granularity: 255.255.255.0}
        - {type: SOURCE_IP, persistence_timeout: 20, persistence_granularity: 255.255.0.0}
  secure_pool:
    kind: lb_pool
    with: {load_balancer: lb_c, protocol: HTTP}
    fields:
      <<: *tls
      tls_enabled: [false, true]
      tls_container_ref: [https://keys.example/a, https://keys.example/b]
      ca_tls_container_ref: {values: [https://keys.example/e, https://keys.example/f], sandbox_only: *no_keys}
      crl_container_ref: {values: [https://keys.example/g, https://keys.example/h], sandbox_only: *no_keys}
  replaced_pool:
    kind: lb_pool
    fields:
      listener: {values: [ear_a, ear_b], holds: [{listeners: [{id: <ear_a>}]}, {listeners: [{id: <ear_b>}]}]}
      protocol: [TCP, PROXY]
  moved_pool:
    kind: lb_pool
    with: {protocol: TCP}
    fields:
      load_balancer: {values: [lb_a, lb_c], holds: [{loadbalancers: [{id: <lb_a>}]}, {loadbalancers: [{id: <lb_c>}]}]}

  edited_member:
    kind: lb_member
    with: {pool: pool_c, address: 10.7.1.20, port: 80}
    fields:
      <<: *names
      weight: [2, 0]
      backup: [false, true]
      monitor_address: [10.7.1.21, 10.7.1.22]
      monitor_port: [81, 82]
  replaced_member:
    kind: lb_member
    fields:
      pool:
        values: [pool_a, pool_b]
        get: load-balancer/lbaas/pools/<pool_b>/members
        holds: [{members: []}, {members: [{name: shop-replaced-member}]}]
      address: [10.7.1.30, 10.7.2.30]
      port: [80, 81]
      subnet: [front_a, front_b]
  server_member:
    kind: lb_member
    with: {pool: pool_d, port: 80}
    action: replace
    fields:
      server:
        values: [grown_server, replaced_server]
        planned: address
        holds: [{address: <grown_server.ip>}, {address: <replaced_server.ip>}]

  edited_monitor:
    kind: lb_monitor
    with: {pool: pool_c, type: HTTP}
    fields:
      <<: *names
      url_path: [/a, /b]
      expected_codes: ["201", 200-204]
      delay: [10, 20]
      timeout: [4, 5]
      max_retries: [4, 5]
      max_retries_down: [4, 5]
      http_method: [HEAD, POST]
      http_version: {values: ["1.0", "1.1"], holds: [{http_version: 1}, {http_version: 1.1}]}
      domain_name: [null, shop.example]
  replaced_monitor:
    kind: lb_monitor
    fields:
      pool: {values: [pool_a, pool_b], holds: [{pools: [{id: <pool_a>}]}, {pools: [{id: <pool_b>}]}]}
      type: [TCP, PING]

  edited_l7policy:
    kind: lb_l7policy
    with: {listener: web_a, depends_on: [refusal_a, refusal_b]}
    fields:
      <<: *names
      description: [first, second]
      action: [REDIRECT_TO_URL, REDIRECT_PREFIX]
      position: [1, 2]
      redirect_url: [https://a.example/moved, null]
      redirect_prefix: {values: [null, https://b.example], stays: The action needs one.}
      redirect_http_code: [301, 307]
  replaced_l7policy:
    kind: lb_l7policy
    with: {action: REDIRECT_TO_POOL}
    fields:
      listener: [web_b, web_c]
      redirect_pool: [pool_e, pool_f]

  edited_l7rule:
    kind: lb_l7rule
    with: {l7policy: edited_l7policy}
    fields:
      tags: [[a], [b]]
      admin_state_up: [true, false]
      type: [PATH, HEADER]
      compare_type: [STARTS_WITH, EQUAL_TO]
      value: [/api, beta]
      key: {values: [null, X-Track], stays: The type needs one.}
      invert: [false, true]
  replaced_l7rule:
    kind: lb_l7rule
    with: {type: PATH, compare_type: EQUAL_TO, value: /admin}
    fields:
      l7policy:
        values: [refusal_a, refusal_b]
        get: load-balancer/lbaas/l7policies/<refusal_b>/rules
        holds: [{rules: []}, {rules: [{value: /admin}]}]
