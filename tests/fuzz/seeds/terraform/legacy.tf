variable sizes { default = { small { disk = 1 }, a.b = 2 } }
resource "null_resource" "a" {
  count = "${true * 2}"
  triggers { "at" = "${count.index}" }
  provisioner "local-exec" { command = "curl -w '%{http_code}' localhost" }
}
output ids { value = ["${element(null_resource.a.*.id, 0)}"] }
