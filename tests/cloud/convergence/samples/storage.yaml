files: {one.img: the first disk, two.img: the second disk}

given:
  upload: {kind: image, file: one.img}
  origin_a: {kind: volume, size: 1}
  origin_b: {kind: volume, size: 1}
  moment_a: {kind: volume_snapshot, volume: origin_a}
  moment_b: {kind: volume_snapshot, volume: origin_b}

x-labels: &labels
  name: {values: [first, " second "], holds: [{name: first}, {name: second}]}
  description: {values: [first, "second\n"], holds: [{description: first}, {description: second}]}
  metadata: [{tier: cold}, {Owner: ops}]

samples:
  edited_volume:
    kind: volume
    fields:
      <<: *labels
      size: [1, 2]
  imaged_volume:
    kind: volume
    with: {size: 1}
    fields:
      image:
        values: [stub, "${upload.id}"]
        holds: [{volume_image_metadata: {image_id: <stub>}}, {volume_image_metadata: {image_id: <upload>}}]
      volume_type: {values: [__DEFAULT__, fast], sandbox_only: The lab has one type., on_lab: __DEFAULT__}
      availability_zone: {values: [nova, other], sandbox_only: The lab has one zone., on_lab: nova}
  multiattach_volume:
    kind: volume
    with: {size: 1}
    action: replace
    sandbox_only: The lab has one type.
    fields:
      volume_type: [__DEFAULT__, multiattach]
      multiattach: [false, true]
  restored_volume:
    kind: volume
    with: {size: 1}
    fields:
      snapshot: [moment_a, moment_b]
  copied_volume:
    kind: volume
    with: {size: 1}
    fields:
      source_volume: [origin_a, origin_b]

  edited_snapshot:
    kind: volume_snapshot
    with: {volume: origin_a}
    fields: *labels
  replaced_snapshot:
    kind: volume_snapshot
    fields:
      volume: [origin_a, origin_b]

  edited_image:
    kind: image
    with: {file: one.img}
    fields:
      name: [first, "second: 2"]
      description: [first, second]
      tags: [[a], [b]]
      properties: {values: [{os_distro: debian}, {a/b: c}], holds: [{os_distro: debian}, {a/b: c}]}
      min_disk: [1, 2]
      min_ram: [64, 128]
      visibility: [community, private]
  replaced_image:
    kind: image
    fields:
      file: {values: [one.img, two.img], holds: [{size: 14}, {size: 15}]}
      disk_format: [raw, ami]
      container_format: [bare, ami]
