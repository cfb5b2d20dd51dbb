# Overrides of the shipped thresholds. GET /v1/rules lists them all.
thresholds:
  fill-limit:
    value: 0.7
    source: Our filesystem slows down above 70% full
  restore-time:
    good: 5m
