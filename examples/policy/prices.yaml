# Own prices stand as given. Discounts come off the list prices that are left.
prices:
  - offering: fsx-lustre-persistent-2
    with: {per_unit_storage_throughput: 1000}
    charge: storage
    usd: 0.48
    source: Our 2026 private pricing agreement
    asOf: 2026-01-15

discounts:
  - {provider: gcp, percent: 15, source: our committed spend}
