cases:
  - name: independent saves rarely meet
    spec:
      cluster: {nodes: 128, gpu: H100}
      workloads: [&sweep {name: sweep, count: 24, model: {parameters: 8B}, cluster: {nodes: 2}, training: {}}]
    fires: [burst-confidence, saves-recur, restores-recur, nodes-taken-as-stated, nodes-in-use, tier-from-members, pool-of-files,
            pool-of-objects, cluster-goodput, cluster-restart-time, reference-design, fio-for-a-cluster]
    quiet: [cluster-too-small, cluster-idle-cost, pool-of-one-workload, data-grows, users-defaults, homes-needed, homes-on-a-filesystem,
            homes-metadata-ops, homes-opens-load, homes-attachments, weights-loads-recur, dataset-stored-once,
            weights-stored-once, base-model-stored-once, master-copy-stored-once, nodes-taken-by-replicas]
    expect:
      tier: better
      figures.nodesInUse.value: 48
      pools[name=filesystem].needs.capacity.value: 11520    # 24 x 4 x 96 GB / 0.8
      pools[name=filesystem].needs.write.value: 4.26667     # 3 of the other 23 at 2.5% cover 99.8% of cases, and 2 only 98.1%
      pools[name=filesystem].needs.read.value: 2.2          # one job's, from the guide's table; two restores almost never meet
      pools[name=bucket].needs.capacity.value: 2304
      predictions.better.clusterRestartTime.value: 1047.27  # 24 x 96 GB / 2.2 GB/s
      workloads[name=sweep].figures.checkpointSize.value: 96
      references[name=NVIDIA DGX SuperPOD H100].better.read.value: 160
      references[name=NVIDIA DGX SuperPOD H100].best.write.value: 250
      validation.fio[name=checkpointWrite-write].nodes: 48
      placements.checkpoints: absent
    but:
      - name: in step
        spec: {workloads: [{<<: *sweep, inStep: true}]}
        expect:
          pools[name=filesystem].needs.write.value: 25.6
          pools[name=filesystem].needs.read.value: 2.2
      - name: beside one large job
        spec: {workloads: [*sweep, {name: big, cluster: {nodes: 16}, training: {checkpoint: {size: 840 GB}}}]}
        expect:
          pools[name=filesystem].needs.write.value: 13.2    # its own 10 GB/s from the guide's table, and 3 of the 24
          pools[name=filesystem].drivenBy.write: big
          pools[name=filesystem].drivenBy.capacity: sweep
      - name: a member with a tier of its own
        spec: {tier: best, workloads: [{<<: *sweep, inStep: true, tier: good}]}
        quiet: [tier-from-members]
        expect: {"pools[name=filesystem].needs.write.value": 14.4}    # 24 x the guide's 0.6 GB/s
      - name: on a small cluster with a price
        spec: {cluster: {nodes: 31, gpuHourPrice: 2}, workloads: [{<<: *sweep, count: 2}]}
        fires: [cluster-idle-cost]
        quiet: [reference-design]
        expect: {references: absent, predictions.better.monthlyIdleCost.unit: USD}

  - name: a single job has pools too
    spec: {model: {parameters: 8B}, cluster: {nodes: 64, gpu: B200}, dataset: {size: 60 TB}, training: {}, tier: better}
    quiet: [burst-confidence, saves-recur, restores-recur, nodes-taken-as-stated, nodes-in-use, cluster-goodput, cluster-restart-time, fio-for-a-cluster]
    expect:
      pools[name=bucket].needs.capacity.value: 60096
      pools[name=filesystem].needs.write.value: 1.06667
      references[name=NVIDIA DGX SuperPOD B200].best.read.value: 250    # two units of 256 GPUs
      references[name=NVIDIA DGX SuperPOD B200].good: absent
      workloads: absent
    but:
      - name: that needs only a volume
        spec: {model: null, cluster: null, dataset: null, training: null, inference: {weightsSize: 80 GB}}
        fires: [pool-of-one-workload]
        quiet: [pool-of-files, pool-of-objects]
        expect: {"pools[name=weights].needs.capacity.value": 100}

  - name: a named dataset is stored once, and its readers add up
    spec:
      workloads:
        - &reader {name: a, count: 3, cluster: {nodes: 2}, dataset: {name: web, size: 60 TB}, training: {readPerGpu: 10 MB/s}}
        - {<<: *reader, name: b, count: 1, dataset: {name: web}}
    fires: [dataset-stored-once]
    expect:
      pools[name=bucket].needs.capacity.value: 60000
      pools[name=bucket].needs.read.value: 0.96     # 4 x 16 GPUs x 10 MB/s x 1.5
    but:
      - name: with another name
        spec: {workloads: [*reader, {<<: *reader, name: b, dataset: {name: code, size: 60 TB}}]}
        expect: {"pools[name=bucket].needs.capacity.value": 120000}
      - name: growing
        spec: {growth: {perYear: 0.5, over: 730 days}}
        fires: [data-grows]
        expect: {"pools[name=bucket].needs.capacity.value": 135000, "pools[name=bucket].needs.read.value": 0.96}

  - name: a restore meets the other jobs' steady reads
    spec:
      workloads:
        - {name: llm, cluster: {nodes: 8}, training: {checkpoint: {size: 840 GB}}}
        - {name: video, cluster: {nodes: 8}, dataset: {size: 1 PB, modality: video, posix: true}, training: {readPerGpu: 0.5 GB/s}}
    expect:
      tier: best
      summary: "its own tier: Better and Best"
      pools[name=filesystem].needs.read.value: 84     # the guide's 20 GB/s at Better, and 64 GPUs x 0.5 GB/s x 2 at Best
      pools[name=filesystem].drivenBy.read: video

  - name: fine-tunes of one model share its base
    spec:
      workloads:
        - &tune {name: a, count: 2, model: {name: base, parameters: 10B}, cluster: {nodes: 2}, fineTuning: {checkpoint: {size: 10 GB}}}
        - {<<: *tune, name: b, count: 1}
    fires: [base-model-stored-once]
    expect:
      pools[name=filesystem].needs.capacity.value: 200     # (3 x 4 x 10 GB + 40 GB) / 0.8

  - name: what lives on NVMe has one master copy
    spec:
      cluster: {localNvme: 8 TB}
      workloads: [{name: a, count: 5, cluster: {nodes: 1}, dataset: {size: 100 GB}, training: {}}]
    fires: [master-copy-stored-once]
    expect:
      pools[name=a-dataset].storageKind: local-nvme
      pools[name=a-dataset].needs.capacity.value: 625      # a copy on each node: 5 x 100 GB / 0.8
      pools[name=bucket].needs.capacity.value: 100

  - name: a dataset that outgrows its NVMe
    spec: {cluster: {nodes: 1, localNvme: 1 TB}, dataset: {size: 500 GB}, training: {}, growth: {perYear: 1, over: 365 days}}
    fires: [grown-dataset-must-fit-nvme]
    expect: {placements.dataset.storageKind: network-block, placements.dataset.needs.capacity.value: 1250}
    but:
      - name: slowly
        spec: {growth: {perYear: 0.2}}
        quiet: [grown-dataset-must-fit-nvme]
        expect: {placements.dataset.storageKind: local-nvme}

  - name: services of one model
    spec:
      cluster: {nodes: 4}
      workloads:
        - &chat {name: a, model: {name: m, parameters: 30B}, inference: {precision: bf16, replicas: 2, loadWithin: 30s}}
        - {<<: *chat, name: b}
    fires: [weights-stored-once, weights-loads-recur, nodes-taken-by-replicas]
    expect:
      figures.nodesInUse.value: 4
      pools[name=filesystem].needs.capacity.value: 75
      pools[name=filesystem].needs.read.value: 4           # 2 x 60 GB / 30 s; daily starts almost never meet
      predictions.better.clusterRestartTime.value: 60
    but:
      - name: that reload together half the time
        spec:
          workloads:
            - &rollouts {name: a, inference: {weightsSize: 60 GB, replicas: 2, reloadEvery: 1m, loadWithin: 30s}}
            - {<<: *rollouts, name: b}
        expect: {"pools[name=filesystem].needs.read.value": 8}    # both at 2 x 60 GB / 30 s
      - name: whose weights need two nodes each
        spec: {workloads: [{name: a, inference: {weightsSize: 1 TB, replicas: 3}}]}
        fires: [cluster-too-small]
        expect: {"findings[id=cluster-too-small].message": take 6 nodes}

  - name: home directories
    spec: {cluster: {nodes: 20}, workloads: [*chat], users: {count: 40}}
    fires: [users-defaults, homes-needed, homes-on-a-filesystem, homes-metadata-ops, homes-opens-load, homes-attachments]
    expect:
      placements.homes.needs.capacity.value: 5000          # 40 x 100 GB / 0.8
      placements.homes.needs.inodes.value: 25000000
      placements.homes.needs.metadataOps.value: 1800       # 20 x 3,000 / 60 s + 40 x 20
      pools[name=filesystem].needs.capacity.value: 5075

  - name: a quote says that home directories have no rate
    spec: {cluster: {nodes: 4}, workloads: [{name: a, cluster: {nodes: 2}, training: {checkpoint: {size: 10 GB}}}], users: {count: 60}}
    quote: [aws]
    fires: [homes-have-no-rate]
    expect: {"options[tier=good].items[0].notes": No read or write rate is counted for home directories}

  - name: a filesystem for a sweep
    spec: {cluster: {nodes: 128}, workloads: [*sweep]}
    storage: [&fs {name: fs, roles: [checkpoints], storageKind: shared-filesystem, capacity: 20 TB, read: 60 GB/s, write: 8 GB/s}]
    quiet: [harm-of-a-crowded-storage, staggering-fixes-check, workload-tag-unknown, cluster-nodes-differ]
    expect:
      verdict: pass
      checks[id=checkpointWrite].required: 4.26667
      checks[id=checkpointWrite].minimum: 1.14667          # its own 96 GB / 180 s, and 23 x 96 GB an hour
      workloads[name=sweep].prediction.checkpointSaveTime.value: 12.9964    # 96 GB / (8 GB/s - 23 x 96 GB / 1 h)
      prediction.clusterRestartTime.value: 38.4
    but:
      - name: in step
        spec: {workloads: [{<<: *sweep, inStep: true}]}
        fires: [harm-of-a-crowded-storage, staggering-fixes-check]
        expect:
          verdict: fail
          checks[id=checkpointWrite].minimum: 12.8
          checks[id=checkpointWrite].fix: Stagger the saves of sweep
          workloads[name=sweep].prediction.checkpointSaveTime.value: 288
      - name: enough for any one job, but not for all
        storage: {capacity: 5 TB}
        expect: {verdict: fail, "checks[id=capacity].minimum": 9216}
      - name: between the average and the peak
        storage: {write: 2 GB/s}
        expect: {verdict: warn}
      - name: the same at a stated tier
        spec: {tier: better}
        storage: {write: 2 GB/s}
        expect: {verdict: fail}
      - name: too slow for one node
        storage: {writePerNode: 0.1 GB/s}
        expect: {verdict: fail}
      - name: narrowed so that one member has none
        spec: {workloads: [*sweep, {<<: *sweep, name: other}]}
        storage: {workloads: [sweep]}
        expect: {verdict: unknown, "checks[id=coverage].message": For other, "checks[id=checkpointWrite].required": 4.26667}
      - name: with no room left for the home directories
        spec: {users: {count: 100, home: 200 GB}}
        storage: {roles: [checkpoints, homes]}
        expect: {verdict: fail, "checks[id=capacity].minimum": 29216}
      - name: with no storage for the home directories
        spec: {users: {count: 1}}
        expect: {verdict: unknown}
      - name: asked about a role that no member has
        roles: [weights]
        expect: {verdict: unknown}
      - name: with fewer volumes than nodes
        spec: {workloads: [{<<: *sweep, cluster: {nodes: 1}}]}
        storage: {storageKind: network-block, count: 20}
        expect: {verdict: fail, "findings[id=multi-attach-unsafe].message": 24 nodes}
      - name: with a small volume for each node
        spec: {workloads: [{<<: *sweep, cluster: {nodes: 1}}]}
        storage: {storageKind: network-block, count: 24, capacity: 300 GB}
        expect: {verdict: fail, "checks[id=capacity].provided": 300}

  - name: one budget for one job's reads and another's saves
    spec:
      workloads:
        - {name: reads, cluster: {nodes: 2}, dataset: {size: 1 TB, posix: true}, training: {readPerGpu: 0.25 GB/s}}
        - {name: saves, cluster: {nodes: 2}, training: {checkpoint: {size: 540 GB}}}
    storage: [{<<: *fs, roles: [checkpoints, dataset], read: 6 GB/s, write: 6 GB/s, sharedBudget: true}]
    expect:
      checks[id=sharedBudget].status: fail
      checks[id=sharedBudget].minimum: 1.16667             # (4 GB/s + 540 GB / 180 s) / 6 GB/s

  - name: a restore gets its nodes' part of a storage that steady reads fill
    spec:
      workloads:
        - {name: reads, cluster: {nodes: 6}, dataset: {size: 1 TB, posix: true}, training: {readPerGpu: 0.25 GB/s}}
        - {name: saves, cluster: {nodes: 2}, training: {checkpoint: {size: 540 GB}}}
    storage: [{<<: *fs, roles: [checkpoints, dataset], read: 10 GB/s}]
    expect:
      verdict: fail
      checks[id=checkpointRead].status: fail
      workloads[name=saves].prediction.restoreTime.value: 216    # 540 GB / (10 GB/s x 2 of 8 nodes)
    but:
      - name: or nearly fill
        storage: {read: 12.5 GB/s}
        expect: {verdict: fail, "workloads[name=saves].prediction.restoreTime.value": 172.8}
      - name: and more where they leave more
        storage: {read: 22 GB/s}
        expect: {"workloads[name=saves].prediction.restoreTime.value": 54}    # 540 GB / (22 - 12) GB/s
      - name: as does a save, on one budget
        storage: {write: 10 GB/s, sharedBudget: true}
        expect: {verdict: fail, "workloads[name=saves].prediction.checkpointSaveTime.value": 216}

  - name: a plan whose tag names the cluster
    spec: {name: Research.1, cluster: {nodes: 128}, workloads: [*sweep]}
    plan:
      storage:
        - &lustre {address: a.fs, resource: aws_fsx_lustre_file_system, roles: [checkpoints], workloads: [research_1],
                   attributes: {deployment_type: PERSISTENT_2, storage_capacity: 24000, per_unit_storage_throughput: 500}}
    expect: {verdict: pass}
    but:
      - name: or no member
        plan: {storage: [{<<: *lustre, workloads: [swep]}]}
        fires: [workload-tag-unknown]
        expect: {verdict: unknown, "findings[id=workload-unknown].message": swep}
      - name: with too few nodes
        plan: {nodes: [{address: a.gpu, instanceType: p5.48xlarge, count: 100}]}
        fires: [cluster-nodes-differ]
        expect: {"findings[id=nodes-differ].message": 128 nodes}
