# A summary must name the figure that the storage is bought by.
cases:
  - name: a vector index is summed up by its IOPS and latency
    spec: {rag: {vectors: 100M, dimensions: 1024, queriesPerSecond: 300}}
    expect:
      summary: 45,000 IOPS, reads within 1 ms   # 300 queries x 100 reads x 1.5

  - name: a failing pre-flight leads with the check that falls furthest short
    spec: {model: {parameters: 70B}, cluster: {nodes: 8}, training: {}}
    storage:
      # 29% of the 4.2 TB, 6% of the 10 GB/s write and 3% of the 20 GB/s read.
      - {name: fs, roles: [checkpoints], storageKind: shared-filesystem, capacity: 1.2 TB, read: 0.6 GB/s, write: 0.6 GB/s}
    expect:
      summary: "Raise read to 20 GB/s. A save takes at least 23.33 min"   # 840 GB / 0.6 GB/s
