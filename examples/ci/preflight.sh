#!/usr/bin/env bash
# Posts the plan on standard input to Stoker and prints its report as Markdown.
# Fails unless the verdict is pass or warn. Needs curl 7.87 or later.
#
#   terraform show -json tfplan | preflight.sh workloadName=NAME [ROLE=ADDRESS...]
#
# STOKER_URL is where Stoker answers; STOKER_KEY is an API key, if it asks for one.
set -euo pipefail

url=${STOKER_URL:-http://127.0.0.1:8080}
query=(--url-query enforce=true)
for parameter in "$@"; do
  query+=(--url-query "$parameter")
done

# The key goes through a pipe, since other users can read a command's arguments.
gzip | curl --silent --show-error --fail-with-body --max-time 300 \
  --header @<(if [ -n "${STOKER_KEY:-}" ]; then echo "Authorization: Bearer $STOKER_KEY"; fi) \
  --header 'Accept: text/markdown' \
  --data-binary @- "${query[@]}" "${url%/}/v1/preflights/terraform"
