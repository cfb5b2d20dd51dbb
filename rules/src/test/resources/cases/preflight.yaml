# Statuses, verdicts, fixes and hazards of stated storage.
cases:
  - name: a filesystem with Better's figures passes
    spec: &job {model: {parameters: 70B}, cluster: {nodes: 16}, training: {}}
    storage: [{name: fs, roles: [checkpoints], storageKind: shared-filesystem, capacity: 4200 GB, read: 20 GB/s, write: 10 GB/s}]
    fires: [role-in-scope, archive-in-scope, role-as-stated, role-located, storage-measured, check-passes, tier-missed, tier-achieved,
            verdict-pass, role-needs-a-storage, role-predicted]
    quiet: [check-warns, check-fails, check-unknown, check-skipped, verdict-fail, verdict-unknown, no-tier-achieved,
            larger-storage-fixes-check, role-without-storage, role-not-in-workload, nothing-to-check, storage-not-the-limit,
            nvme-needs-a-stated-archive, draining-needs-a-stated-archive, kind-is-unsafe, storage-forbidden,
            resource-could-hold-role, inode-load, verdict-warn]
    expect: {verdict: pass, achievedTier: better}
    but:
      - name: below the table and above the arithmetic warns
        storage: {write: 9.5 GB/s}
        fires: [check-warns, larger-storage-fixes-check, verdict-warn]
        quiet: [verdict-pass]
        expect: {verdict: warn, achievedTier: better, "checks[id=checkpointWrite].fix": Raise write to 10 GB/s}
      - name: below a suggested tier warns
        storage: {write: 4.67 GB/s}
        quiet: [check-fails]
        expect: {verdict: warn, achievedTier: good, summary: no check fails at Good}
      - name: below Good's 4.667 GB/s fails
        storage: {write: 4.66 GB/s}
        fires: [check-fails]
        quiet: [sharding-fixes-check, verdict-warn]
        expect:
          verdict: fail
          achievedTier: none
          checks[id=checkpointWrite].minimum: 4.667
          checks[id=checkpointWrite].message: fs gives 4.66 GB/s for checkpoint saves.
          checks[id=capacity].message: fs gives 4.2 TB of capacity.
      - name: below a stated tier's 9.333 GB/s fails
        spec: {tier: better}
        storage: {write: 9.3 GB/s}
        expect: {verdict: fail, achievedTier: good}
      - name: short of everything by a little, nothing passes
        storage: {capacity: 4199 GB, read: 19.9 GB/s, write: 9.9 GB/s}
        quiet: [check-passes, fewer-checkpoints-fix-check]
        expect: {verdict: warn}
      - name: with Best's figures it is not the limit
        storage: {read: 48 GB/s, write: 24 GB/s}
        fires: [storage-not-the-limit]
        quiet: [tier-missed]
        expect: {achievedTier: best}
      - name: with a write rate that is not known
        storage: {write: null}
        fires: [check-unknown, verdict-unknown]
        expect: {verdict: unknown, achievedTier: absent, summary: no known figure for checkpoint saves}
      - name: a failure outranks what is not known
        storage: {write: null, read: 1 GB/s}
        quiet: [verdict-unknown]
        expect: {verdict: fail}
      - name: with space taken, fewer checkpoints come first   # 2,600 GB free holds three of 840
        storage: {used: 1600 GB}
        fires: [fewer-checkpoints-fix-check]
        expect:
          checks[id=capacity].patch.workload.training.checkpoint.keep: "2"
          checks[id=capacity].fix: raise capacity to 6.2 TB   # (3,360 + 1,600) / 0.8
      - name: with no room for two, keeping fewer is no fix
        storage: {capacity: 1679 GB}
        quiet: [fewer-checkpoints-fix-check]
        expect: {"checks[id=capacity].patch.storage.capacity": 4.2 TB}
      - name: one writer behind a cap for each node
        spec: {training: {checkpoint: {writers: single}}}
        storage: {writePerNode: 2 GB/s}
        fires: [sharding-fixes-check]
        expect: {"checks[id=checkpointWrite].provided": 2, "checks[id=checkpointWrite].fix": Save shards}
      - name: one writer on a slow storage gains nothing from shards
        spec: {training: {checkpoint: {writers: single}}}
        storage: {write: 2 GB/s}
        quiet: [sharding-fixes-check]
      - name: slow links are fixed in the workload
        spec: {cluster: {network: 0.5 GB/s}}
        expect:
          checks[id=checkpointRead].provided: 8
          checks[id=checkpointRead].patch.workload.cluster.network: 1.25 GB/s   # 20 / 16
      - name: a dataset with no storage cannot be told
        spec: {dataset: {size: 10 TB}}
        fires: [role-without-storage]
        expect: {verdict: unknown, "checks[id=coverage].message": the dataset}
      - name: unless it is left out
        spec: {dataset: {size: 10 TB}}
        roles: [checkpoints]
        quiet: [role-without-storage, archive-in-scope, role-not-in-workload]
        expect: {verdict: pass}
      - name: a role that the workload lacks is no pass
        roles: [weights]
        fires: [role-not-in-workload]
        quiet: [role-in-scope, role-as-stated, role-located, storage-measured, role-needs-a-storage]
        expect: {verdict: unknown}
      - name: nor is an archive that nothing holds
        roles: [archive]
        fires: [nothing-to-check]
        expect: {verdict: unknown}
      - name: capacities of roles add up, and optional figures are not checked
        spec: {dataset: {size: 10 TB}}
        storage: {roles: [dataset, checkpoints], capacity: 16.7 TB}   # (3,360 + 10,000) / 0.8
        fires: [check-skipped]
        expect: {verdict: pass, "checks[id=capacity].minimum": 13360, "checks[id=inodes].status": not-checked}
      - name: reads and background writes overdraw one budget   # 19.2 / 20 + 1 / 10
        spec: {dataset: {size: 10 TB}, training: {readPerGpu: 100 MB/s, checkpoint: {mode: async}}}
        storage: {roles: [dataset, checkpoints], capacity: 1 PB, sharedBudget: true}
        expect: {"checks[id=sharedBudget].required": 1.06, "checks[id=sharedBudget].status": warn}
      - name: a role on two kinds of storage is checked in full on each
        storage:
          - {name: fs, roles: [checkpoints], storageKind: shared-filesystem, capacity: 1 PB, read: 20 GB/s, write: 10 GB/s}
          - {name: bucket, roles: [checkpoints], storageKind: object-storage, read: 20 GB/s, write: 4 GB/s}
        quiet: [role-predicted]
        expect: {verdict: fail, "checks[status=fail].storageName": bucket, prediction.checkpointSaveTime: absent}
      - name: on a shared volume
        storage: {storageKind: multi-attach-block}
        fires: [kind-is-unsafe]
        expect: {verdict: fail, achievedTier: none}
      - name: on a volume for each node
        storage: {storageKind: network-block, count: 16, capacity: 300 GB, read: 1.25 GB/s, write: 0.625 GB/s}
        quiet: [too-few-private-volumes]
        expect: {verdict: pass}
      - name: on one volume too few
        storage: {storageKind: network-block, count: 15}
        fires: [too-few-private-volumes]
        alarms: [multi-attach-unsafe]
        expect:
          findings[id=multi-attach-unsafe].fix: "(count: 16)"
          verdict: fail

  - name: what lives on the node's NVMe needs an archive
    spec: {model: {parameters: 8B}, cluster: {nodes: 1, localNvme: 8 TB}, dataset: {size: 1 TB}, training: {}}
    storage: [{name: bucket, roles: [results], storageKind: object-storage}]
    fires: [role-on-training-nvme, nvme-needs-a-stated-archive]
    quiet: [kind-is-unsafe]
    expect: {verdict: unknown, "checks[id=coverage].message": master copy, "checks[id=checkpointWrite].status": not-checked}
    but:
      - {name: a bucket is one, storage: {roles: [archive]}, quiet: [kind-is-unsafe], expect: {verdict: pass}}
      - name: more NVMe is not
        storage: {roles: [archive], storageKind: local-nvme, capacity: 8 TB}
        fires: [kind-is-unsafe]
        expect: {verdict: fail}
      - name: stated storage takes the NVMe's place
        storage: {roles: [dataset, checkpoints], storageKind: shared-filesystem, capacity: 1 PB, read: 9 GB/s, write: 9 GB/s}
        quiet: [role-on-training-nvme, nvme-needs-a-stated-archive]
        expect: {verdict: pass}

  - name: weights on the serving node's NVMe
    spec: {cluster: {localNvme: 1 TB}, inference: {weightsSize: 140 GB}}
    storage: [{name: bucket, roles: [archive], storageKind: object-storage, read: 5 GB/s}]
    fires: [weights-on-serving-nvme]
    expect: {verdict: pass, "checks[id=weightsRead].storageName": cluster.localNvme (serving)}
    but:
      - name: in a bucket instead
        storage: {roles: [weights]}
        quiet: [weights-on-serving-nvme, fio-for-weights]
        expect: {verdict: pass, prediction.coldStartTime: 78}

  - name: a read-only dataset on a volume that takes all 16 nodes
    spec: {cluster: {nodes: 16, multiAttach: {maxNodes: 16, read: 4 GB/s}}, dataset: {size: 5 TB}, training: {readPerGpu: 10 MB/s}}
    storage: [{name: volume, roles: [dataset], storageKind: multi-attach-block, capacity: 10 TB, read: 4 GB/s, maxNodes: 16}]
    quiet: [kind-is-unsafe, shared-volume-has-too-many-nodes]
    expect: {verdict: pass}
    but:
      - name: a seventeenth node
        spec: {cluster: {nodes: 17}}
        fires: [shared-volume-has-too-many-nodes]
        alarms: [multi-attach-unsafe]
        expect:
          findings[id=multi-attach-unsafe].message: at most 16 nodes, and 17 use it
          verdict: fail
      - {name: a dataset that changes, spec: {dataset: {mutable: true}}, fires: [kind-is-unsafe], expect: {verdict: fail}}

  - name: a bucket holds a read-only dataset
    spec: {cluster: {nodes: 4, localNvme: 8 TB}, dataset: {size: 5 TB}, training: {readPerGpu: 10 MB/s}}
    storage: [{name: bucket, roles: [dataset], storageKind: object-storage, readPerNode: 1 GB/s}]
    fires: [bucket-as-stated]
    quiet: [kind-is-unsafe, changing-dataset-not-in-object-storage, bare-bucket-gives-no-files, vector-index-not-in-object-storage,
            kind-is-rejected, held-as-its-kind, bucket-behind-a-cache, bucket-shared-with-a-cached-dataset, rate-quota-exceeded]
    expect: {verdict: pass, "checks[id=datasetRead].provided": 4}
    but:
      - name: not one that changes
        spec: {dataset: {mutable: true}}
        fires: [kind-is-unsafe, changing-dataset-not-in-object-storage]
        expect: {verdict: fail}
      - name: nor POSIX files
        spec: {dataset: {posix: true}}
        fires: [kind-is-unsafe, bare-bucket-gives-no-files]
        expect: {verdict: fail}
      - {name: unless they are copied to NVMe, spec: {dataset: {posix: true, cache: nvme}}, quiet: [kind-is-unsafe]}
      - name: nor a vector index
        spec: {cluster: null, dataset: null, training: null, rag: {vectors: 1M, dimensions: 768}}
        storage: {roles: [vectorIndex]}
        fires: [kind-is-unsafe, vector-index-not-in-object-storage]
        expect: {verdict: fail}

  - name: FSx at 1,000 MB/s for each TiB is raised to the first legal size that reads 20 GB/s
    spec: *job
    storage:
      - name: fsx
        roles: [checkpoints]
        resource: aws_fsx_lustre_file_system
        attributes: {deployment_type: PERSISTENT_2, storage_capacity: 4800, per_unit_storage_throughput: 1000}
    quiet: [illegal-configuration, unreplicated-storage, relies-on-burst]
    expect: {"checks[id=checkpointRead].patch.storage.attributes.storage_capacity": 21600}   # 9 x 2,400
    but:
      - {name: at the default quota, storage: {attributes: {storage_capacity: 100800}}, quiet: [quota-exceeded], expect: {verdict: pass}}
      - {name: above it, storage: {attributes: {storage_capacity: 103200}}, fires: [quota-exceeded], expect: {verdict: pass}}
      - name: scratch is not replicated
        storage: {attributes: {deployment_type: SCRATCH_2, per_unit_storage_throughput: null}}
        fires: [unreplicated-storage]
        expect:
          findings[id=unreplicated-storage].message: can lose checkpoints

  - name: one writer's 2.3 TB is above a Nebius filesystem's largest file, 2 TiB
    spec: {cluster: {nodes: 2}, training: {checkpoint: {size: 2.3 TB, writers: single}}}
    storage: [{name: fs, roles: [checkpoints], resource: nebius_compute_v1_filesystem, attributes: {type: NETWORK_SSD, size_gibibytes: 65536}}]
    fires: [file-too-large]
    expect:
      findings[id=file-too-large].message: may be 2.199 TB
    but:
      - {name: 2.1 TB is not, spec: {training: {checkpoint: {size: 2.1 TB}}}, quiet: [file-too-large]}

  - name: striped volumes give no more IOPS than their VM takes
    spec:
      cluster: {nodes: 2, instanceType: Standard_ND96isr_H100_v5}
      dataset: {modality: image, size: 1 TB, fileSize: 100 MB, ioSize: 4 kB}
      training: {readPerGpu: 25 MB/s}   # 16 x 25 MB/s / 4 kB is 100,000 reads a second
    storage:
      - name: disks
        roles: [dataset]
        count: 4
        resource: azurerm_managed_disk
        attributes: {storage_account_type: PremiumV2_LRS, disk_size_gb: 1024, disk_iops_read_write: 80000, disk_mbps_read_write: 1000}
    expect:
      checks[id=datasetIops].provided: 81600   # 2 x 40,800, of the volumes' 320,000
      checks[id=datasetIops].status: fail
      checks[id=datasetIops].limit: client-limit
      checks[id=datasetIops].fix: Use another type of storage or more nodes
      prediction.dataWait: 0.184
    but:
      - name: below the VMs' cap the volumes are the limit
        spec: {training: {readPerGpu: 10 MB/s}}
        storage: {attributes: {disk_iops_read_write: 4000}}
        expect:
          checks[id=datasetIops].provided: 16000
          checks[id=datasetIops].limit: absent
          checks[id=datasetIops].fix: Raise disk_iops_read_write to 15000.   # 40,000 x 1.5 / 4
      - name: a database does not run on the GPU nodes
        spec: {rag: {vectors: 1M, dimensions: 768, queriesPerSecond: 300}}
        roles: [vectorIndex]
        storage: {roles: [vectorIndex], count: 1}
        expect: {"checks[id=vectorIndexIops].provided": 80000, "checks[id=vectorIndexRead].provided": 1}

  - name: CPU nodes that prepare data do not have the GPU nodes' EFA
    spec: {cluster: {nodes: 2, instanceType: p5.48xlarge}, dataset: {size: 1 TB}, preparation: {cpuNodes: 1, deadline: 1h}}
    storage:
      - name: fsx
        roles: [preparation]
        resource: aws_fsx_lustre_file_system
        attributes:
          {deployment_type: PERSISTENT_2, storage_capacity: 9600, per_unit_storage_throughput: 1000, efa_enabled: true, metadata_configuration: {mode: AUTOMATIC}}
    expect: {"checks[id=preparationRead].provided": 1.25}   # 2 servers x 5 Gbit/s

  - name: more buckets add nothing to a project's quota of 200 Gbit/s, which can be raised
    spec: {cluster: {nodes: 16}, dataset: {size: 100 TB}, training: {readPerGpu: 250 MB/s}}
    storage: [{name: buckets, roles: [dataset], resource: google_storage_bucket, count: 4}]
    fires: [rate-quota-exceeded]
    expect:
      verdict: warn
      checks[id=quota].message: needs 48 GB/s for dataset reads, which is above its default quota of 25 GB/s
      checks[id=datasetRead].provided: 200   # 16 x 100 Gbit/s
      storage[0].read: 25
    but:
      - {name: "nor to a tenant's 20 GB/s", storage: {resource: nebius_storage_v1_bucket}, expect: {verdict: fail, "checks[id=datasetRead].provided": 20}}
      - {name: Azure's accounts each have their own, storage: {resource: azurerm_storage_account}, expect: {verdict: pass, "storage[0].read": 100}}

  # 64 GPUs x 1,200 images a second, at 110 kB each, are 8.448 GB/s.
  - name: many small files do not pass on bandwidth alone
    spec:
      cluster: {nodes: 8}
      dataset: {modality: image, files: 400M, fileSize: 110 kB}
      training: {samplesPerSecondPerGpu: 1200}
    storage: [{name: fs, roles: [dataset], storageKind: shared-filesystem, capacity: 60 TB, read: 14 GB/s, write: 5 GB/s}]
    fires: [small-files-on-bandwidth-alone]
    expect: {verdict: warn, "checks[id=datasetRead].status": pass, "checks[id=smallFiles].message": "76,800 files a second"}
    but:
      - {name: with their IOPS they do, storage: {iops: 120000}, quiet: [small-files-on-bandwidth-alone], expect: {verdict: pass}}
      - name: as do few of them   # 64 x 150 is 9,600 a second
        spec: {training: {samplesPerSecondPerGpu: 150}}
        quiet: [small-files-on-bandwidth-alone]
        expect: {verdict: pass}
