# No output holds the status or the headers: a repeated request gets the same body, but 200 in place of 201.

output "attributes" {
  description = "Each storage's attributes, once they have passed. A resource that takes its sizes from here cannot be created first, even with -target."
  value       = { for name, storage in var.storage : name => try(storage.attributes, {}) }
  depends_on  = [data.http.preflight]

  precondition {
    condition     = local.passed
    error_message = local.message
  }
}

output "verdict" {
  description = "pass or warn."
  value       = local.verdict
}

output "preflight_id" {
  description = "The record of this decision: GET /v1/preflights/{id}."
  value       = try(local.answer.id, null)
}
