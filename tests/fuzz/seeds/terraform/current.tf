# Servers
variable "sizes" {
  type    = map(object({ flavor = string, disk = optional(number, 10) }))
  default = { a = { flavor = "m1.small" } }
}
locals { names = [for k, v in var.sizes : "${k}-%{if v.disk > 5}big%{endif}"] }
resource "openstack_compute_instance_v2" "web" {
  for_each    = var.sizes
  image_name  = "debian" // comment
  flavor_name = each.value.flavor
  dynamic "network" {
    for_each = ["a"]
    content { name = network.value }
  }
  provisioner "remote-exec" {
    connection { host = self.access_ip_v4 }
    inline = [<<-EOT
      echo $${HOME} ${self.name}
    EOT
    ]
  }
}
output "ips" { value = values(openstack_compute_instance_v2.web)[*].network[0].fixed_ip_v4 }
