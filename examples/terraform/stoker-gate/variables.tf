variable "url" {
  description = "Where Stoker answers, such as https://stoker.example.com."
  type        = string
}

variable "api_key" {
  description = "A key with the write scope alone. Terraform keeps request headers in clear text, in the state and in plans."
  type        = string
  default     = null
  sensitive   = true
}

variable "workload" {
  description = "A workload spec. Give this or workload_name."
  type        = any
  default     = null
}

variable "workload_name" {
  description = "The name of a workload that Stoker has sized, whose latest version is used."
  type        = string
  default     = null
}

variable "storage" {
  description = "The storage to check, by name: { roles, resource, attributes }, or any other storage entry of a pre-flight."
  type        = any
}

variable "roles" {
  description = "The roles to check, when another configuration provides the rest. All of them by default."
  type        = list(string)
  default     = null
}

variable "allow_warnings" {
  description = "Whether the verdict warn lets the plan go on. The verdicts fail and unknown never do."
  type        = bool
  default     = true
}
