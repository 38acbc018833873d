stackwright: 1
name: s-${var.env}
variables:
  env: {type: string, default: dev, choices: [dev, prod], validation: [{condition: "${var.env != \"\"}", message: m}]}
  sizes: {type: "map(object({n = number}))", default: {a: {n: 1}}}
environments:
  prod: {cloud: c, variables: {env: prod}, production: true}
x-base: &base {kind: volume, timeouts: {delete: 2m}}
locals:
  text: |
    %{ for k, v in var.sizes ~} ${k} %{ endfor }
resources:
  net: {kind: network, moved_from: old, tags: [a]}
  data:
    <<: *base
    for_each: ${var.sizes}
    size: ${each.value.n}
    description: {literal: "${x}"}
