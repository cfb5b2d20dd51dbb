# Sizes are in GB. A token takes 300 kB, and the requests bring 10 x 8,000 x 300 kB = 24 GB/s of context.
cases:
  - name: four replicas share a KV cache
    spec: &service
      model: {parameters: 70B, kvBytesPerToken: 300 kB}
      cluster: {gpu: H100, localNvme: 2 TB}
      inference:
        precision: bf16
        replicas: 4
        kvCache: {tokens: 4M, requestsPerSecond: 10, contextTokens: 8000, hitRate: 0.8}
    fires: [kv-cache-size-from-tokens, kv-cache-break-even, kv-cache-read, kv-cache-write, kv-cache-needed, kv-cache-homes,
            kv-cache-load, kv-cache-attachments, kv-cache-must-beat-recomputing, fio-for-kv-cache]
    quiet: [kv-cache-size-stated, unshared-kv-cache-on-nvme, kv-cache-outruns-the-network, kv-cache-nvme-size-unknown,
            kv-cache-must-fit-nvme, nvme-too-slow-for-kv-cache, kv-cache-not-on-spot-nvme, kv-cache-rate-unknown,
            recomputing-beats-kv-cache, kv-cache-wears-drives]
    alarms: []
    expect:
      figures.kvCacheSize: 1200
      figures.kvCacheBreakEvenRead: 6.7817             # 8 x 989e12 x 0.4 / (2 x 70e9) tokens/s x 300 kB
      requirements.kvCacheRead.good.derived: 23.04     # 24 x 0.8 x 1.2
      requirements.kvCacheWrite.best.derived: 9.6      # 24 x 0.2 x 2
      placements.kvCache.storageKind: shared-filesystem
      placements.kvCache.needs.capacity: 1500
      placements.kvCache.alternatives[storageKind=local-nvme].verdict: viable
      validation.fio[name=kvCacheRead-read].passMarkPerNode: 7.2     # 19.2 x 1.5 / 4
      validation.fio[name=kvCacheWrite-write].nodes: 4
    but:
      - name: a size with no requests gives no rates
        spec: {model: {kvBytesPerToken: null}, inference: {kvCache: {tokens: null, size: 2 TB, requestsPerSecond: null, contextTokens: null, hitRate: null}}}
        fires: [kv-cache-size-stated, kv-cache-rate-unknown]
        quiet: [kv-cache-size-from-tokens, kv-cache-break-even, kv-cache-read, kv-cache-write, kv-cache-load, fio-for-kv-cache,
                kv-cache-must-beat-recomputing]
        expect: {placements.kvCache.needs.capacity: 2500, placements.kvCache.needs.read: absent}
      - name: nothing is written when everything hits
        spec: {inference: {kvCache: {hitRate: 1}}}
        expect: {requirements.kvCacheRead.good.derived: 28.8, requirements.kvCacheWrite: absent}
      - name: nothing is read when nothing hits
        spec: {inference: {kvCache: {hitRate: 0}}}
        expect: {requirements.kvCacheWrite.good.derived: 28.8, requirements.kvCacheRead: absent}
      - name: fewer GPUs recompute more slowly, and fewer active parameters faster
        spec: {model: {activeParameters: 7B}, inference: {gpusPerReplica: 2}}
        expect: {figures.kvCacheBreakEvenRead: 16.954}   # 6.7817 / 4 x 10
      - name: a slow network puts it on NVMe, with no master copy
        spec: {cluster: {network: 7 GB/s}}
        fires: [kv-cache-outruns-the-network]
        expect: {placements.kvCache.storageKind: local-nvme, placements.archive: absent}
      - name: NVMe that reads too slowly
        spec: {cluster: {nvmeRead: 7 GB/s, nvmeWrite: 2 GB/s}}
        fires: [nvme-too-slow-for-kv-cache]
        expect: {"placements.kvCache.alternatives[storageKind=local-nvme]": "reads 7 GB/s, and its hits need 7.2 GB/s"}
      - name: NVMe that writes too slowly
        spec: {cluster: {nvmeWrite: 1 GB/s}}
        expect: {"placements.kvCache.alternatives[storageKind=local-nvme]": "writes 1 GB/s, and its misses need 1.8 GB/s"}
      - name: NVMe of unknown size
        spec: {cluster: {localNvme: null}}
        fires: [kv-cache-nvme-size-unknown]
        expect: {"placements.kvCache.alternatives[storageKind=local-nvme].verdict": rejected}
      - name: the NVMe of spot nodes
        spec: {cluster: {preemption: {every: 6h}}}
        fires: [kv-cache-not-on-spot-nvme]
        expect: {"placements.kvCache.alternatives[storageKind=local-nvme].verdict": rejected}
      - name: misses wear out drives
        spec: {provider: on-prem, hardware: {protection: 1.25, spares: 0, driveWritesPerDay: 3}}
        fires: [kv-cache-wears-drives]
        alarms: [drive-endurance]
        expect: {"findings[id=drive-endurance].fix": "at least 172.8 TB"}   # 4.8 GB/s x 86,400 s x 1.25 / 3
      - name: a service with no KV cache
        spec: {inference: {kvCache: null}}
        quiet: [kv-cache-needed, kv-cache-homes, kv-cache-attachments]
        expect: {placements.kvCache: absent}

  - name: one replica keeps its KV cache on NVMe
    spec: &alone
      model: {parameters: 70B, kvBytesPerToken: 300 kB}
      cluster: {gpu: H100, localNvme: 2 TB}
      inference: {precision: bf16, kvCache: {tokens: 4M, requestsPerSecond: 1, contextTokens: 8000, hitRate: 0.8}}
    fires: [unshared-kv-cache-on-nvme]
    expect:
      placements.kvCache.storageKind: local-nvme
      figures.archiveCapacity: 140                     # the weights alone
    but:
      - name: unless it fits only without the weights
        spec: {cluster: {localNvme: 1.6 TB}}
        fires: [kv-cache-must-fit-nvme]
        expect:
          placements.kvCache.storageKind: shared-filesystem
          placements.kvCache.alternatives[storageKind=local-nvme]: 1.2 TB of the KV cache beside 140 GB
      - name: a pre-flight counts both on the node's disks
        storage: [{name: bucket, roles: [archive], resource: aws_s3_bucket}]
        fires: [kv-cache-on-serving-nvme, kv-cache-on-unmeasured-nvme]
        alarms: [nvme-rate-unknown]
        expect: {verdict: pass, "checks[storageName=cluster.localNvme (serving)].required": 1675}   # (1,200 + 140) / 0.8
      - name: and checks their rates when it knows them
        spec: {cluster: {nvmeRead: 20 GB/s, nvmeWrite: 5 GB/s}}
        storage: [{name: bucket, roles: [archive], resource: aws_s3_bucket}]
        quiet: [kv-cache-on-unmeasured-nvme]
        expect: {"checks[id=kvCacheRead].status": pass, "checks[id=kvCacheWrite].required": 0.72}   # 2.4 x 0.2 x 1.5
      - name: on two nodes' disks it needs no archive
        spec: {inference: {nodesPerReplica: 2}}
        storage: [{name: fs, roles: [weights], storageKind: shared-filesystem, capacity: 1 TB, read: 20 GB/s}]
        expect: {verdict: pass, "checks[storageName=cluster.localNvme (serving)].provided": 4000}

  - name: a filesystem that keeps up with a KV cache
    spec: *service
    storage: [{name: fs, roles: [weights, kvCache], storageKind: shared-filesystem, capacity: 2 TB, read: 30 GB/s, write: 8 GB/s}]
    quiet: [kv-cache-on-serving-nvme, harm-of-slow-hits, harm-of-slow-misses, recomputing-beats-kv-cache]
    expect: {verdict: pass, "checks[id=kvCacheRead].minimum": 19.2, "checks[id=kvCacheWrite].minimum": 4.8}
    but:
      - name: too slow for the hits
        storage: {read: 9.6 GB/s}
        fires: [harm-of-slow-hits]
        expect: {verdict: fail, "checks[id=kvCacheRead].message": the hits of 5 requests a second}
      - name: too slow for the misses
        storage: {write: 1.2 GB/s}
        fires: [harm-of-slow-misses]
        expect: {verdict: fail, "checks[id=kvCacheWrite].message": Only 25% of the misses}
      - name: enough in all, and slower for one replica than recomputing
        spec: {inference: {replicas: 8, startingTogether: 1}, cluster: {network: 5 GB/s}}
        fires: [recomputing-beats-kv-cache]
        expect: {"checks[id=kvCacheRead].status": pass, "findings[id=recompute-is-faster].message": at 5 GB/s at most}

  - name: a quote buys for a KV cache
    spec: *service
    quote: [aws]
    fires: [monthly-kv-cache-traffic]
    expect: {"options[tier=good].items": kvCache}
    but:
      - name: and not without one
        spec: {inference: {kvCache: null}}
        quiet: [monthly-kv-cache-traffic]
