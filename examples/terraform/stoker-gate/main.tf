# This is not inside a check block, where a failure would only warn and every plan would show a change.
data "http" "preflight" {
  url                = "${trimsuffix(var.url, "/")}/v1/preflights"
  method             = "POST"
  request_timeout_ms = 30000

  request_headers = merge(
    { Content-Type = "application/json" },
    var.api_key == null ? {} : { Authorization = "Bearer ${var.api_key}" },
  )

  request_body = jsonencode({
    workload     = var.workload
    workloadName = var.workload_name
    roles        = var.roles
    storage      = [for name, storage in var.storage : merge(storage, { name = name })]
  })

  retry {
    attempts = 2
  }
}

# Conditions refer to these and not to the reply, which Terraform would print whole above their message.
locals {
  answer = try(jsondecode(data.http.preflight.response_body), {})

  # The provider takes a 4xx for a success, so anything but a verdict must block.
  verdict = contains([200, 201], data.http.preflight.status_code) ? try(local.answer.verdict, "refused") : "refused"
  passed  = local.verdict == "pass" || (local.verdict == "warn" && var.allow_warnings)

  statuses_to_show = local.verdict == "warn" ? ["warn"] : ["fail", "unknown"]
  faults = distinct([
    for fault in concat(
      [for check in try(local.answer.checks, []) : check if contains(local.statuses_to_show, check.status)],
      [for finding in try(local.answer.findings, []) : finding if finding.severity == "error"],
    ) : trimspace("- ${fault.message} ${try(fault.fix, "")}")
  ])

  headline = try(
    "Stoker's verdict is ${local.answer.verdict}.",
    "Stoker refused the request. ${local.answer.detail}",
    "The reply, with status ${data.http.preflight.status_code}, is not Stoker's. Check the url.",
  )
  message = join("\n", concat([local.headline], local.faults))

  warned = local.passed && local.verdict == "warn"
}

check "storage_has_headroom" {
  assert {
    condition     = !local.warned
    error_message = local.message
  }
}
