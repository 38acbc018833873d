x-quick: &quick {lab_boot_seconds: "0"}

given:
  key_a: {kind: keypair}
  key_b: {kind: keypair}
  together: {kind: server_group, policy: soft-affinity}
  apart: {kind: server_group, policy: soft-anti-affinity}
  stub: {kind: image, existing: stub}
  disk_a: {kind: volume, size: 1}
  disk_b: {kind: volume, size: 1}
  disk_c: {kind: volume, size: 1}
  disk_d: {kind: volume, size: 1}
  system: {kind: volume, size: 1, image: stub}
  system_copy: {kind: volume_snapshot, volume: system}
  plug: {kind: port, network: net_b, fixed_ips: [10.2.0.77]}

samples:
  edited_server:
    kind: server
    fields:
      image: {values: [stub, upload], holds: [{image: {id: <stub>}}, {image: {id: <upload>}}]}
      flavor:
        values: [m1.tiny, 2]
        holds: [{flavor: {original_name: m1.tiny}}, {flavor: {original_name: m1.small}}]
      networks:
        values:
          - [{network: net_a, fixed_ip: 10.1.0.50}]
          - [{network: net_a, fixed_ip: 10.1.0.51, allowed_address_pairs: [10.244.0.0/16]}, {port: plug}]
        get: network/ports?device_id=<edited_server>
        holds:
          - {ports: [{fixed_ips: [{ip_address: 10.1.0.50}]}]}
          - ports:
              - {fixed_ips: [{ip_address: 10.1.0.51}], allowed_address_pairs: [{ip_address: 10.244.0.0/16}]}
              - {id: <plug>}
      security_groups:
        values: [[wall_a], [wall_b]]
        get: network/ports?device_id=<edited_server>
        holds: [{ports: [{security_groups: [<wall_a>]}]}, {ports: [{security_groups: [<wall_b>]}]}]
      volumes:
        values: [[disk_a], [disk_b]]
        holds: [{"os-extended-volumes:volumes_attached": [{id: <disk_a>}]}, {"os-extended-volumes:volumes_attached": [{id: <disk_b>}]}]
      ssh: {values: [{user: one}, {user: two}], unseen: It is only used to log in.}
      name: [first, "Läden & [co]"]
      description: [first, second]
      metadata: [{<<: *quick, role: a}, {<<: *quick, Tier: b}]
      tags: [[a], [B]]
      power_state: {values: [active, shutoff], holds: [{status: ACTIVE}, {status: SHUTOFF}]}
  replaced_server:
    kind: server
    with: {image: stub, flavor: m1.tiny, networks: [net_b], metadata: *quick}
    fields:
      keypair: [key_a, key_b]
      server_group: {values: [together, apart], holds: [{server_groups: [<together>]}, {server_groups: [<apart>]}]}
      user_data: {values: [first, {packages: [nginx]}], unseen: Nova shows it only to an administrator.}
      config_drive: {values: [false, true], holds: [{config_drive: ""}, {config_drive: "True"}]}
      scheduler_hints:
        values: [null, {different_host: ["${edited_server.id}"]}]
        unseen: Nova shows them only from 2.100.
      availability_zone:
        values: [nova, other]
        holds: [{"OS-EXT-AZ:availability_zone": nova}, {"OS-EXT-AZ:availability_zone": other}]
        sandbox_only: The lab has one zone.
        on_lab: nova
  grown_server:
    kind: server
    with: {image: stub, flavor: m1.tiny, networks: [net_b], metadata: *quick}
    action: update
    get: volume/volumes/<grown_server.boot_volume.id>
    fields:
      boot_volume:
        values: [1, {size: 2, volume_type: __DEFAULT__, availability_zone: nova}]
        holds:
          - {volume: {size: 1, volume_image_metadata: {image_id: <stub>}, attachments: [{server_id: <grown_server>}]}}
          - {volume: {size: 2, volume_image_metadata: {image_id: <stub>}, attachments: [{server_id: <grown_server>}]}}
  rerooted_server:
    kind: server
    with: {flavor: m1.tiny, networks: [net_b], metadata: *quick}
    action: replace
    get: volume/volumes/detail
    fields:
      boot_volume:
        values: [{size: 1, snapshot: system_copy}, system]
        holds:
          - {volumes: [{snapshot_id: <system_copy>, attachments: [{server_id: <rerooted_server>}]}]}
          - {volumes: [{id: <system>, attachments: [{server_id: <rerooted_server>}]}]}

  moved_attachment:
    kind: volume_attachment
    get: volume/volumes/detail
    fields:
      server:
        values: [grown_server, replaced_server]
        holds:
          - {volumes: [{id: <disk_c>, attachments: [{server_id: <grown_server>}]}]}
          - {volumes: [{id: <disk_d>, attachments: [{server_id: <replaced_server>}]}]}
      volume:
        values: [disk_c, disk_d]
        holds: [{volumes: [{id: <disk_c>, status: in-use}]}, {volumes: [{id: <disk_d>, status: in-use}]}]
      device: {values: [/dev/vdx, /dev/vdy], unseen: Nova takes it as a wish.}

  replaced_keypair:
    kind: keypair
    fields:
      name: [converge-one, converge-two]
      public_key:
        - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJDA3VxIFsmzlPlrEPanDWrYmGGBGdcqJXtpdyDuLAXz one
        - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJDA3VxIFsmzlPlrEPanDWrYmGGBGdcqJXtpdyDuLAXz two
  replaced_group:
    kind: server_group
    fields:
      name: [first, second]
      policy: [affinity, anti-affinity]
      rules: {values: [null, {max_server_per_host: 2}], holds: [{rules: {max_server_per_host: null}}, {rules: {max_server_per_host: 2}}]}

  replaced_credential:
    kind: application_credential
    fields:
      name: [converge-one, converge-two]
      description: [first, second]
      roles: {values: [[reader], [member]], holds: [{name: converge-one, roles: [{name: reader}]}, {roles: [{name: member}]}]}
      expires_at:
        values: [2090-01-31, "2091-01-31T12:00:00+02:00"]
        holds: [{expires_at: "2090-01-31T00:00:00.000000"}, {expires_at: "2091-01-31T10:00:00.000000"}]
      unrestricted: [false, true]
      access_rules:
        - [{service: compute, method: GET, path: /v2.1/servers}]
        - [{service: image, method: POST, path: /v2/images}]
