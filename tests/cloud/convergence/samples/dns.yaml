given:
  zone_a: {kind: dns_zone, name: a.converge.example., email: ops@example.org}
  zone_b: {kind: dns_zone, name: b.converge.example., email: ops@example.org}

samples:
  edited_zone:
    kind: dns_zone
    with: {name: c.converge.example.}
    fields:
      email: [one@example.org, two@example.org]
      ttl: [300, 600]
      description: [first, second]
  replaced_zone:
    kind: dns_zone
    with: {email: ops@example.org}
    fields:
      name: {values: [D.converge.example, e.converge.example.], holds: [{name: d.converge.example.}, {name: e.converge.example.}]}
      attributes: [{tier: a}, {tier: b}]
  demoted_zone:
    kind: dns_zone
    with: {name: f.converge.example.}
    action: replace
    fields:
      type: [PRIMARY, SECONDARY]
      email: {values: [ops@example.org, null], planned: type, unseen: A secondary zone has the operator's.}
      masters: {values: [null, [192.0.2.1]], holds: [{masters: []}, {masters: [192.0.2.1]}]}
  secondary_zone:
    kind: dns_zone
    with: {name: g.converge.example., type: SECONDARY}
    fields:
      masters: [[192.0.2.1], [192.0.2.2]]

  edited_records:
    kind: dns_recordset
    with: {zone: zone_a, name: www, type: A}
    fields:
      records: [[192.0.2.1], [192.0.2.2, 192.0.2.3]]
      ttl: [300, 600]
      description: [first, second]
  replaced_records:
    kind: dns_recordset
    with: {records: [shop.example.]}
    fields:
      zone: [zone_a, zone_b]
      name: {values: [one, two], holds: [{name: one.a.converge.example.}, {name: two.b.converge.example.}]}
      type: [CNAME, PTR]
