stackwright: 1
name: shop
resources:
  key: {kind: keypair}
  web: {kind: server, image: stub, flavor: m1.tiny, keypair: key, networks: [], ssh: {user: debian, via: gate}}
  gate: {kind: host, address: gate.example.org, ssh: {password: hunter2}}
  job: {kind: provision, hosts: [web], triggers: [1], steps: [{run: id, capture: who}], on_destroy: [echo bye]}
  engine: {kind: docker_host, host: gate, tls_port: 2376}
  cluster: {kind: kubernetes_cluster, version: 1.34, control_plane: [web]}
outputs:
  key: ${key.private_key}
