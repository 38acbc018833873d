# A web tier behind a load balancer, and a database whose data outlives its server.
# One file serves staging and production.
stackwright: 1
name: shop-${var.env}

variables:
  env: {type: string, default: staging, choices: [staging, production]}
  web_servers: {type: number, default: 2}
  web_image: {type: string, default: debian-13, description: A change rolls through the web servers one by one}
  web_flavor: {type: string, default: m1.small}
  database_image: {type: string, default: debian-13}
  database_flavor: {type: string, default: m1.small}
  database_size: {type: number, default: 5, description: In GiB. It can grow}
  protect_data: {type: bool, default: true, description: Apply with false before you destroy the stack}
  external_network: {type: string, default: public}
  public_key: {type: string, default: "", description: "Your SSH public key; without one, nobody can log in"}

environments:
  staging:
    variables: {env: staging}
  production:
    production: true
    variables: {env: production, web_servers: 3, database_flavor: m1.medium, database_size: 20}

resources:
  app: {kind: network}
  app_v4: {kind: subnet, network: app, cidr: 10.30.0.0/24}

  gateway:
    kind: router
    external_network: ${var.external_network}
    subnets: [app_v4]

  key:
    kind: keypair
    enabled: ${var.public_key != ""}
    public_key: ${var.public_key}

  web:
    kind: module
    source: modules/web-tier.yaml
    inputs:
      network: app
      keypair: key
      clients: ${app_v4.cidr}
      size: ${var.web_servers}
      image: ${var.web_image}
      flavor: ${var.web_flavor}

  balancer:
    kind: load_balancer
    subnet: app_v4
    listeners:
      - protocol: HTTP
        port: 80
        members: ${web.servers}
        member_port: ${web.port}
        monitor: {url_path: /}

  front:
    kind: floating_ip
    pool: ${var.external_network}
    port: ${balancer.vip_port}

  database_access:
    kind: security_group
    rules:
      - {protocol: tcp, port: 5432, from_group: "${web.security_group}"}

  data:
    kind: volume
    size: ${var.database_size}
    protect: ${var.protect_data}

  database:
    kind: server
    image: ${var.database_image}
    flavor: ${var.database_flavor}
    keypair: key
    networks: [app]
    security_groups: [database_access]
    volumes: [data]

outputs:
  url: http://${front.address}/
  database: ${database.ip}
