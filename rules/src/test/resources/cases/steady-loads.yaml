# Loads that never stop, on one storage.
cases:
  # The dataset takes 16 x 0.25 GB/s and the cache 5 x 8,000 x 100 kB/s, which is 4 GB/s each. Better adds a half.
  - name: a KV cache and a dataset are read at the same time
    spec: &both
      model: {parameters: 1B, kvBytesPerToken: 100 kB}
      cluster: {nodes: 2}
      dataset: {size: 1 TB, posix: true}
      training: {readPerGpu: 0.25 GB/s}
      inference: {replicas: 2, kvCache: {size: 1 TB, requestsPerSecond: 10, contextTokens: 8000, hitRate: 0.5}}
    roles: [dataset, kvCache]
    storage: [{roles: [dataset, kvCache], storageKind: shared-filesystem, capacity: 10 TB, read: 7 GB/s, write: 7 GB/s}]
    fires: [harm-of-an-overdrawn-budget, shared-budget-slows-the-dataset]
    expect:
      verdict: fail
      checks[id=datasetRead].status: pass
      checks[id=kvCacheRead].status: pass
      checks[id=steadyRead].minimum: 8
      checks[id=steadyRead].message: the sum of dataset reads and KV cache reads
      checks[id=steadyRead].patch.storage.read: 12 GB/s
      prediction.dataWait: 0.125   # 1 - 7 / 8
    but:
      - {name: with no margin, storage: {read: 8 GB/s}, quiet: [preparing-first-fixes-check], expect: {verdict: warn, prediction.dataWait: 0}}
      - {name: with room for both, storage: {read: 12 GB/s}, expect: {verdict: pass}}
      - name: one budget for reads and writes already adds them
        storage: {sharedBudget: true}
        expect: {"checks[id=sharedBudget].status": fail, "checks[id=steadyRead]": absent}
      - name: background saves add to the cache's writes   # 4 GB/s + 3,600 GB an hour
        spec: {training: {checkpoint: {size: 3600 GB, mode: async}}}
        roles: [checkpoints, kvCache]
        storage: {roles: [checkpoints, kvCache], capacity: 1 PB, read: 1 TB/s, write: 4.5 GB/s}
        expect: {"checks[id=steadyWrite].minimum": 5, "checks[id=steadyWrite].status": fail}

  - name: a recommendation asks for the sum
    spec: *both
    expect: {summary: 12 GB/s read, "findings[id=parallel-filesystem].message": 12 GB/s, "pools[name=filesystem].needs.read.value": 12}

  - name: a quote names the direction of the sum that set a size
    spec: *both
    quote: [nebius]
    expect:
      options[tier=better].items[name=checkpoints].notes: would not give 12 GB/s for all steady reads at once
      options[tier=better].items[name=checkpoints].sizedBy: read

  - name: a pool asks for every steady load of every copy
    spec: {workloads: [{<<: *both, name: a, count: 2}]}
    expect: {summary: 24 GB/s read, "pools[name=filesystem].needs.read.value": 24}   # 2 x (6 + 6)

  - name: a cluster's storage is held to every steady load of every copy
    spec: {workloads: [{<<: *both, name: a, count: 2}]}
    roles: [dataset, kvCache]
    storage: [{roles: [dataset, kvCache], storageKind: shared-filesystem, capacity: 10 TB, read: 15 GB/s, write: 1 TB/s}]
    expect: {verdict: fail, "checks[id=datasetRead].minimum": 16, "checks[id=datasetRead].required": 24}

  - name: each was measured alone
    spec: *both
    roles: [dataset, kvCache]
    benchmark:
      capacity: 100 TB
      runs:
        w: {operation: write, nodes: 2, rate: 7 GB/s, start: 0}
        r: {nodes: 2, rate: 7 GB/s, start: 1000}
    fires: [sum-not-measured]
    expect: {verdict: unknown, "checks[id=datasetRead].status": pass, "checks[id=steadyRead].message": No test got more than 7 GB/s}
    but:
      - name: at a rate that is enough for both
        benchmark: {runs: {r: {rate: 12 GB/s}}}
        quiet: [sum-not-measured]
        expect: {"checks[id=steadyRead].status": pass}

  # Each of 2 nodes reads 120 GB a minute, and the cache 4 GB/s, over links of 3 GB/s.
  - name: reloads and a KV cache share the serving nodes' links
    spec:
      model: {parameters: 1B, kvBytesPerToken: 100 kB}
      cluster: {nodes: 2, network: 3 GB/s}
      inference:
        weightsSize: 120 GB
        replicas: 2
        nodesPerReplica: 1
        reloadEvery: 1m
        kvCache: {size: 1 TB, requestsPerSecond: 10, contextTokens: 8000, hitRate: 0.5}
    storage: [{roles: [weights, kvCache], storageKind: shared-filesystem, capacity: 10 TB, read: 1 TB/s, write: 1 TB/s}]
    expect:
      checks[id=steadyRead].provided: 6
      checks[id=steadyRead].minimum: 8
      checks[id=steadyRead].patch.workload.cluster.network: 6 GB/s

  # Training takes 4 GB/s, and preparation 14.4 TB in an hour, which is as much again.
  - name: preparation may be over before training starts
    spec: &preparing
      cluster: {nodes: 2}
      dataset: {size: 14.4 TB, posix: true}
      preparation: {cpuNodes: 4, scratchCopies: 0, deadline: 1h}
      training: {readPerGpu: 0.25 GB/s}
    storage: [{roles: [dataset, preparation], storageKind: shared-filesystem, capacity: 1 PB, read: 7 GB/s, write: 7 GB/s}]
    fires: [preparing-first-fixes-check]
    expect: {verdict: warn, "checks[id=steadyRead].required": 12, "checks[id=steadyRead].minimum": absent, prediction.dataWait: 0}
    but:
      - name: on one budget for reads and writes
        storage: {read: 10 GB/s, write: 10 GB/s, sharedBudget: true}
        fires: [preparing-first-fixes-check]
        expect:
          verdict: warn
          checks[id=sharedBudget].required: 1.8   # 3 x 6 GB/s of 10
          checks[id=sharedBudget].minimum: 0.8    # preparation's own reads and writes
          prediction.dataWait: 0
      - name: on a budget too small for preparation alone
        storage: {sharedBudget: true}
        expect: {verdict: fail, "checks[id=sharedBudget].minimum": 1.14286, prediction.dataWait: 0}   # 8 / 7

  - name: a member's preparation may be over before it trains
    spec:
      workloads:
        - {<<: *preparing, name: a}
        - {name: b, cluster: {nodes: 2}, dataset: {size: 1 TB, posix: true}, training: {readPerGpu: 62.5 MB/s}}
    storage: [{roles: [dataset, preparation], storageKind: shared-filesystem, capacity: 1 PB, read: 10 GB/s, write: 10 GB/s, sharedBudget: true}]
    expect:
      verdict: warn
      checks[id=datasetRead].required: 13.5      # 1.5 x (4 + 4 + 1)
      checks[id=preparationRead].minimum: 5      # its own 4, and b's 1
      checks[id=sharedBudget].required: 1.95     # (13.5 + 6) / 10
      checks[id=sharedBudget].minimum: 0.5       # the two datasets

  # The dataset takes 4 GB/s in reads of 100 kB, and the index 400 x 100 reads: 40,000 a second each.
  - name: a dataset and a vector index share the IOPS
    spec: &requests
      cluster: {nodes: 2}
      dataset: {size: 1 TB, ioSize: 100 kB, posix: true}
      training: {readPerGpu: 0.25 GB/s}
      rag: {vectors: 10M, dimensions: 768, queriesPerSecond: 400}
    storage: [{roles: [dataset, vectorIndex], storageKind: shared-filesystem, capacity: 1 PB, read: 1 TB/s, write: 1 TB/s, iops: 60000}]
    expect:
      checks[id=datasetIops].status: pass
      checks[id=steadyIops].status: fail
      checks[id=steadyIops].patch.storage.iops: "120000"
      prediction.dataWait: 0.25   # 1 - 60,000 / 80,000

  - name: so do those of every copy
    spec: {workloads: [{<<: *requests, name: a, count: 2}]}
    storage: [{roles: [dataset, vectorIndex], storageKind: shared-filesystem, capacity: 1 PB, read: 1 TB/s, write: 1 TB/s, iops: 150000}]
    expect: {verdict: fail, "checks[status=fail].minimum": 160000}

  # Each copy reloads 2 x 120 GB a minute, and reads its cache at 4 GB/s.
  - name: a member's reloads add to its KV cache
    spec:
      workloads:
        - name: a
          count: 2
          model: {parameters: 1B, kvBytesPerToken: 100 kB}
          inference:
            weightsSize: 120 GB
            replicas: 2
            nodesPerReplica: 1
            reloadEvery: 1m
            kvCache: {size: 1 TB, requestsPerSecond: 10, contextTokens: 8000, hitRate: 0.5}
    storage: [{roles: [weights, kvCache], storageKind: shared-filesystem, capacity: 10 TB, read: 15 GB/s, write: 1 TB/s}]
    expect: {verdict: fail, "checks[id=kvCacheRead].minimum": 16}
