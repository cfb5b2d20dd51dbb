variable "stoker_url" {
  type    = string
  default = "http://127.0.0.1:8080"
}

variable "stoker_key" {
  type      = string
  default   = null
  sensitive = true
}

variable "storage_capacity" {
  description = "The file system's size in GiB. 1200 is blocked; 40800 passes."
  type        = number
  default     = 1200
}

module "gate" {
  source  = "./stoker-gate"
  url     = var.stoker_url
  api_key = var.stoker_key

  workload = {
    name     = "llama-70b"
    model    = { parameters = "70B" }
    cluster  = { nodes = 8, instanceType = "p5.48xlarge" }
    training = { checkpoint = { interval = "1h" } }
  }

  storage = {
    training = {
      roles    = ["checkpoints"]
      resource = "aws_fsx_lustre_file_system"
      attributes = {
        deployment_type             = "PERSISTENT_2"
        storage_capacity            = var.storage_capacity
        per_unit_storage_throughput = 500
      }
    }
  }
}

# This stands in for an aws_fsx_lustre_file_system, so that the example needs no cloud account.
resource "terraform_data" "filesystem" {
  input = {
    deployment_type             = module.gate.attributes.training.deployment_type
    storage_capacity            = module.gate.attributes.training.storage_capacity
    per_unit_storage_throughput = module.gate.attributes.training.per_unit_storage_throughput
  }
}

output "verdict" {
  value = module.gate.verdict
}

output "preflight_id" {
  value = module.gate.preflight_id
}
