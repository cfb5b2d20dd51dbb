# Quotes. A month is 730 h, or 2,628,000 s.
cases:
  - name: 20 GB/s of restores is 21,600 GiB of FSx for Lustre, and the archive stays in a bucket
    spec: {model: {parameters: 70B}, cluster: {nodes: 8}, training: {duration: 30 days}}
    quote: [aws]
    fires: [quote-recommended-kind, quote-no-scratch, billing-month, monthly-saves, monthly-restores, monthly-archiving,
            quote-tier-that-pays, quote-provider, quote-nothing-that-fails, quote-nothing-unknown, quote-ranking,
            quote-cheapest-instance-type, quote-gpu-price, gpu-rent]
    quiet: [quote-cheaper-kind, quote-results-apart, quote-volumes-apart, quote-cheapest-at-tier, runs-at-demand, one-run-a-month,
            dataset-request-size, monthly-dataset-reads, monthly-cache-fills, monthly-cold-starts, monthly-preparation, egress-not-quoted,
            database-node-not-quoted, unsized-role-has-no-price, heavy-load-is-worth-asking, flash-parts, flash-shared-storage,
            flash-private-volume, own-object-store, quote-foreign-instance-type, quote-cloud-has-no-hardware, monthly-archiving-as-stated,
            quote-dataset-keeps-its-master-copy, quote-master-copy-needs-an-archive, master-copy-is-billed, tunable-settings,
            unstated-settings-are-tuned, tune-to-background-saves, tune-the-interval, tuning-keeps-headroom, tuning-respects-the-timeout,
            tuning-weighs-saves, homes-have-no-rate]
    expect:
      options[tier=better].spec.cluster.instanceType: p5.48xlarge
      options[tier=better].spec.cluster.gpuHourPrice: 6.88   # 55.04 / 8
      options[tier=better].items[name=checkpoints].attributes.storage_capacity: 21600
      options[tier=better].items[name=checkpoints].sizedBy: read
      options[tier=better].items[name=checkpoints].notes: A smaller one would not give 20 GB/s for checkpoint restores.
      options[tier=better].items[name=checkpoints].monthlyCost: 12960   # x 0.60
      options[tier=better].items[name=checkpoints].price.confidence: second-hand
      options[tier=better].items[name=archive].monthlyCost: 18.49   # 782.3 GiB x 0.023 + 100,136 parts of 8 MiB x 0.000005
      options[tier=better].runCost: 12800.70   # 12,978.49 x 720 / 730
      options[tier=better].unverifiedMonthlyCost: absent
      recommended.reason: Better costs 5,760 USD more a month than Good   # 9,600 GiB more
      options[tier=better].items[name=checkpoints].insteadOf: absent
      tuned: absent

  - name: a recommendation asks nothing of the rules for quotes
    spec: {model: {parameters: 70B}, cluster: {nodes: 8}, dataset: {size: 20 TB}, training: {}}
    quiet: [quote-recommended-kind, quote-cheaper-kind, quote-kind-bought-anyway, quote-last-resort, quote-no-scratch, billing-month,
            monthly-saves, monthly-restores, monthly-archiving, quote-tier-that-pays, quote-cheapest-at-tier, quote-provider,
            quote-nothing-that-fails, quote-nothing-unknown, quote-ranking]

  - name: cheap GPUs do not pay for fast storage
    spec: {model: {parameters: 70B}, cluster: {nodes: 128, gpuHourPrice: 0.01}, training: {}}
    quote: [aws]
    quiet: [quote-gpu-price]
    expect: {recommended.tier: good}

  - name: dear GPUs do
    spec: {model: {parameters: 70B}, cluster: {nodes: 128, gpuHourPrice: 10}, training: {}}
    quote: [aws]
    expect: {recommended.tier: best}

  - name: a price that no source confirms counts, and says so
    spec: {model: {parameters: 70B}, cluster: {nodes: 8}, training: {}}
    quote: [azure]
    expect:
      options[tier=better].unverifiedMonthlyCost: 13926.40   # 40 TiB x 1,024 x 0.34
      recommended.reason: rests on unverified prices

  - name: two nodes of 80 Gbit/s cannot restore 840 GB in 18 s from any storage
    spec: {model: {parameters: 70B}, cluster: {nodes: 2}, training: {}}
    quote: [azure]
    expect:
      unavailable[tier=best].reason: at most 20 GB/s, held by each node's network
      unavailable[0].reason: Best needs 46.67 GB/s for checkpoint restores.
      options[tier=best]: absent

  - name: in a cluster, the member whose own nodes put a tier out of reach is named
    spec:
      workloads:
        - {name: small, model: {parameters: 1B}, cluster: {nodes: 8}, training: {}}
        - {name: narrow, model: {parameters: 70B}, cluster: {nodes: 2}, training: {}}
    quote: [azure]
    expect:
      unavailable[tier=best].reason: "For narrow: Best needs 46.67 GB/s for checkpoint restores."   # 840 GB in 18 s

  - name: a single writer is held by its own link, which EFA would not change
    spec: {model: {parameters: 70B}, cluster: {nodes: 16}, training: {checkpoint: {writers: single}}}
    quote: [aws]
    expect:
      unavailable[tier=best].reason: at most 12.5 GB/s, held by each node's network

  - name: a link between the floor and the guideline gives a warning, and capacity keeps its headroom
    spec: {model: {parameters: 70B}, cluster: {nodes: 2, network: 9.5 GB/s}, training: {checkpoint: {keep: 39}}}
    quote: [nebius]
    expect:
      options[tier=better].verdict: warn   # 19 GB/s, between 18.67 and 20
      options[tier=better].items[name=checkpoints].attributes.size_gibibytes: 39116   # 40 x 840 GB / 0.8

  - name: weights go in the cheaper bucket, and with no idle cost the workload's tier is recommended
    spec: {model: {parameters: 8B}, inference: {precision: bf16, replicas: 12}}
    quote: [aws]
    fires: [quote-cheaper-kind, monthly-cold-starts, quote-cheapest-at-tier]
    quiet: [quote-tier-that-pays, monthly-saves]
    expect:
      recommended.tier: better
      options[tier=better].monthlyIdleCost: absent
      options[tier=better].items[0].offering: s3-standard
      options[tier=better].items[0].notes: object storage stands in for the recommended kind, a shared filesystem, which costs more
      options[tier=better].items[0].lines[charge=read-requests].quantity: 686.65   # 16 GB x 12 x 30 / 8 MiB / 1,000
      options[tier=better].items[0].insteadOf[role=weights].storageKind: shared-filesystem

  - name: public results have their own bucket, and no price until they have a size
    spec: {model: {parameters: 8B}, inference: {precision: bf16, replicas: 12, publicResults: true}}
    quote: [gcp]
    fires: [quote-results-apart, unsized-role-has-no-price, egress-not-quoted]
    expect:
      options[0].items[name=results].notes: State inference.resultsSize
      options[0].items[name=results].monthlyCost: absent
      options[0].monthlyCost: absent
      recommended: absent
      summary: The size of public results is not stated, so it cannot be priced. State inference.resultsSize.

  - name: a volume cannot be chosen for an index of unknown size
    spec: {rag: {}}
    quote: [nebius]
    expect: {summary: "On Nebius: The size of the vector index is not stated", "unavailable[0].reason": "State rag.indexSize, or rag.vectors and rag.dimensions."}

  - name: an option that cannot be weighed is named, with what to state
    spec: {model: {parameters: 7B}, cluster: {nodes: 1}, training: {}}
    quote: [aws, nebius]
    expect:
      recommended.provider: nebius
      # Only the archive is bought: 78.23 GiB x 0.023 + 10,014 parts of 8 MiB x 0.000005
      recommended.reason: "Options on AWS could not be weighed, and their notes say what to state. One may be the better buy: Better on AWS costs 1.85 USD"
      options[provider=aws].notes: "the rates of the nodes' NVMe are not known: state cluster.nvmeRead and cluster.nvmeWrite."
      options[provider=aws].costPerUsefulGpuHour: absent
    but:
      - name: and is weighed once that is stated
        spec: {cluster: {nvmeRead: 20 GB/s, nvmeWrite: 10 GB/s}}
        quote: [aws]
        expect: {"options[0].monthlyGpuCost": 40179.2, "options[0].prediction.checkpointSaveTime": 8.4}   # 55.04 x 730
      - name: GPUs with no price
        spec: {cluster: {nodes: 4, gpu: B200}}
        quote: [gcp]
        fires: [quote-cheapest-at-tier]
        quiet: [gpu-rent]
        expect: {"options[0].notes": state cluster.gpuHourPrice}
      - name: a job that neither saves nor says how fast it reads
        spec: {model: null, cluster: {nodes: 4}, dataset: {size: 20 TB}}
        expect: {"options[0].notes": does not say how fast the job reads}

  - name: small files behind a cache are a request each, at each fill
    spec:
      cluster: {nodes: 4}
      dataset: {modality: image, size: 5 TB, fileSize: 100 kB, multiCloud: true}
      training: {epochs: 10, readPerGpu: 100 MB/s}
    quote: [aws]
    fires: [runs-at-demand, monthly-cache-fills, heavy-load-is-worth-asking]
    expect:
      options[tier=good].spec.dataset.cache: nvme
      # 168 runs a month fill the caches four times: 4 x 5 TB / 100 kB / 1,000.
      options[tier=good].items[0].lines[charge=read-requests].quantity: 200000
      options[tier=good].items[0].offering: s3-express

  - name: a job of unknown demand reads its dataset once a month, and a default quota is named
    spec: {cluster: {nodes: 2}, dataset: {size: 22 TB}, training: {}}
    quote: [nebius]
    fires: [one-run-a-month, monthly-dataset-reads]
    expect:
      options[tier=good].items[0].lines[charge=read-requests].quantity: 2622.6   # 22 TB / 8 MiB / 1,000
      options[tier=good].items[0].notes: default quota of 10 TiB for each storage class and region, and this needs it to be 20.01 TiB.   # 22 TB is 20.01 TiB

  - name: files of unknown size are taken to be large
    spec: {cluster: {nodes: 2}, dataset: {modality: image, files: 1M, multiCloud: true}, training: {readPerGpu: 100 MB/s}}
    quote: [aws]
    fires: [dataset-request-size]
    expect:
      options[0].items[0].lines[charge=read-requests].quantity: 501251   # 1.6 GB/s x 2,628,000 s / 8 MiB / 1,000
      options[0].monthlyCost: absent

  - name: preparation joins a filesystem that has room to spare
    spec: {model: {parameters: 70B}, cluster: {nodes: 8}, dataset: {size: 1 TB}, preparation: {}, training: {}}
    quote: [aws]
    fires: [quote-kind-bought-anyway, monthly-preparation]
    expect:
      options[tier=better].items[name=checkpoints].roles: preparation
      options[tier=better].items[name=checkpoints].notes: since it is bought anyway
      options[tier=better].items[name=checkpoints].monthlyCost: 12960

  - name: a VM that caps its disks at 612 MB/s gets a filesystem
    spec: {model: {parameters: 7B}, cluster: {nodes: 1, localNvme: 0 B}, training: {}}
    quote: [azure]
    fires: [quote-last-resort]
    expect:
      options[tier=good].items[name=checkpoints].notes: since none that is sold here at a known price reaches the tier

  - name: one node stripes volumes when one is too slow
    spec: {model: {parameters: 30B}, cluster: {nodes: 1, localNvme: 0 B}, training: {}}
    quote: [aws]
    expect:
      options[tier=good].items[name=checkpoints].offering: ebs-gp3
      options[tier=good].items[name=checkpoints].count: 3   # the guideline is above 2 x 2,000 MiB/s

  - name: a vector index is sized by its IOPS, and is not put on scratch
    spec: {rag: {vectors: 100M, dimensions: 1024, queriesPerSecond: 300}}
    quote: [aws, nebius]
    fires: [quote-volumes-apart, database-node-not-quoted]
    expect:
      options[1].items[0].attributes.iops: 45000   # 300 x 100 x 1.5
      options[1].items[0].sizedBy: iops
      options[1].items[0].notes: No published figure shows that it gives 1 ms for vector index latency
      options[provider=nebius].items[0].attributes.type: NETWORK_SSD_IO_M3

  - name: another provider's instance type lends its GPUs alone
    spec: {model: {parameters: 7B}, cluster: {nodes: 4, instanceType: p5en.48xlarge}, training: {}}
    quote: [gcp]
    fires: [quote-foreign-instance-type]
    expect: {"options[0].spec.cluster.instanceType": a3-ultragpu-8g}

  - name: own flash is not sized for an index on several nodes, and the reason says what to state
    spec: {provider: on-prem, rag: {vectors: 100M, dimensions: 768, shards: 3, replicas: 2}}
    quote: []
    expect:
      unavailable[0].reason: Each of 6 nodes needs its own volume for the vector index
      unavailable[1].reason: with one shard and one replica

  - name: own flash has the drives that Best's writes need
    spec: {provider: on-prem, model: {parameters: 70B}, cluster: {nodes: 16}, training: {}}
    quote: []
    fires: [flash-parts, flash-shared-storage, flash-private-volume, own-object-store]
    quiet: [quote-cheapest-instance-type]
    expect:
      options[tier=best].items[0].sizedBy: write
      options[tier=best].items[0].lines[charge=drives].quantity: 25   # 24 GB/s x 1.25 x 1.1 / 2 GB/s is 16.5, in 4 of 5 servers
      options[tier=best].items[0].notes: with one server down
      options[tier=best].items[0].lines[charge=server-ports].quantity: 20   # 5 x 400 / 100 Gbit/s
      options[tier=best].monthlyCost: absent
      options[tier=good].items[0].sizedBy: minimum
      options[tier=good].items[name=archive].notes: Any object store

  - name: frequent saves on small drives are sized by wear
    spec: {model: {parameters: 70B}, cluster: {nodes: 16}, training: {checkpoint: {interval: 5m}}, hardware: {driveCapacity: 3.84 TB}}
    quote: []
    expect:
      options[0].items[0].sizedBy: endurance
      options[0].items[0].lines[charge=drives].quantity: 80   # 288 x 840 GB x 1.25 / 3.84 TB is 78.75, in 5 servers
      options[0].items[0].lines[charge=servers].quantity: 5     # one may hold only the fifth of a stripe that is parity

  - name: a cloud is quoted without the caller's drives, and for a checkpoint archived every day
    spec: {model: {parameters: 70B}, cluster: {nodes: 8}, training: {duration: 30 days, checkpoint: {archiveEvery: 1 day}}, hardware: {spares: 0.2}}
    quote: [aws]
    fires: [quote-cloud-has-no-hardware, monthly-archiving-as-stated]
    expect:
      options[0].spec.hardware: absent
      options[0].items[name=archive].lines[charge=write-requests].quantity: 3045.8   # 840 GB x 730 / 24 / 8 MiB / 1,000

  - name: a dataset that a bucket cannot serve goes on a filesystem, and its master copy is billed
    # 256 GPUs x 240 MB/s x 1.2 / 1 MiB is 70,000 reads a second, and an account takes 40,000.
    spec: {cluster: {nodes: 32}, dataset: {modality: image, size: 100 TB}, training: {readPerGpu: 240 MB/s}}
    quote: [azure]
    fires: [quote-dataset-keeps-its-master-copy, quote-master-copy-needs-an-archive, master-copy-is-billed]
    expect:
      options[tier=good].items[name=dataset].insteadOf[role=dataset].storageKind: object-storage
      options[tier=good].items[name=archive].lines[charge=storage].quantity: 51200   # all of the first volume tier, 50 TiB
      options[tier=good].items[name=archive].notes: the master copy of the dataset, 100 TB

  - name: a quota that is raised on request is a note, and no reason to buy a filesystem
    spec: {model: {parameters: 70B}, inference: {precision: bf16, replicas: 10}}
    quote: [gcp]
    expect:
      options[tier=best].items[0].resource: google_storage_bucket
      options[tier=best].notes: above its default quota of 25 GB/s
