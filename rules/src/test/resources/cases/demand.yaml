# How fast a job reads its dataset, and what that asks of the storage and the loader.
cases:
  - name: text is read at the estimated token rate
    spec: {model: {parameters: 70B}, cluster: {nodes: 16}, dataset: {size: 60 TB}, training: {}}
    fires: [tokens-estimated, dataset-demand, dataset-read, dataset-read-per-client, dataset-iops, dataset-metadata-ops, total-iops,
            dataset-needed, dataset-attachments, dataset-ask, dataset-read-load, dataset-operations-load, cache-per-node,
            demand-from-tokens, feed-from-iops, feed-from-file-opens, goodput-low, free-workers-assumed]
    quiet: [tokens-stated, demand-from-modality, demand-from-duration, demand-from-profile, dataset-read-by-table, demand-assumed,
            demand-unknown, guideline-below-demand, size-unknown, dataset-size-after-preparation, consumption-without-a-dataset,
            demand-from-stated-tokens, dataset-read-for-assumed-demand, guideline-below-known-demand, cache-under-global-shuffle,
            workers-running, dataset-latency-for-assumed-workers, free-workers-by-cpus]
    expect:
      figures.tokensPerSecond: 120564   # 128 x 989 TFLOPS x 0.4 / (6 x 70B)
      figures.datasetDemand: 0.00048226
      requirements.datasetRead.better.guideline: 1.067
      requirements.datasetRead.better.required: 0.00072338   # x 1.5, since the demand is known
      figures.datasetDemand.rule: demand-from-tokens
      predictions.better.goodputLow: 0.96774
    but:
      - name: experts count by their active parameters
        spec: {model: {parameters: 671B, activeParameters: 35B}}
        expect: {figures.tokensPerSecond: 241128, figures.checkpointSize: 8052}
      - name: the estimate beats the run's length
        spec: {training: {epochs: 2, duration: 10 days}}
        expect: {figures.datasetDemand: 0.00048226}
      - name: with no model only the table stands
        spec: {model: null}
        fires: [dataset-read-by-table, demand-unknown]
        quiet: [tokens-estimated, demand-from-tokens, dataset-demand, dataset-read, dataset-read-per-client, dataset-iops,
                dataset-metadata-ops, total-iops, dataset-operations-load, feed-from-storage, pipeline-pace, data-wait, feed-from-iops,
                feed-from-file-opens, storage-supplies-the-pipeline]
        expect:
          requirements.datasetRead.better.required: 1.067
          requirements.datasetReadPerNode.better.required: absent
      - name: with no model, the epochs and the run's length tell
        spec: {model: null, training: {epochs: 2, duration: 10 days}}
        fires: [demand-from-duration]
        expect: {figures.datasetDemand: 0.13889}   # 120 TB / 864,000 s
      - name: the run's length alone does not
        spec: {model: null, training: {duration: 10 days}}
        quiet: [demand-from-duration]
        expect: {figures.datasetDemand: absent}
      - name: a token rate with no dataset sizes nothing
        spec: {dataset: null, training: {tokensPerSecond: 100000}}
        fires: [consumption-without-a-dataset]
        quiet: [demand-from-tokens, dataset-needed, dataset-homes, any-dataset-in-object-storage, dataset-readers,
                dataset-attachments, dataset-ask, dataset-read-load]
        expect: {requirements.datasetRead: absent}

  - name: unprofiled video is read as benchmarks read it
    spec: {cluster: {nodes: 8}, dataset: {modality: video, size: 200 TB}, training: {}}
    fires: [demand-from-modality, guideline-below-demand, dataset-read-for-assumed-demand, demand-assumed-and-bought, guess-sizes-storage]
    quiet: [demand-assumed]
    alarms: [guideline-below-demand, demand-assumed]
    expect:
      figures.datasetDemand: 31.232                    # 64 x 0.488
      requirements.datasetRead.good.required: 37.478   # x 1.2
      requirements.datasetRead.best.required: 62.464
      requirements.datasetReadPerNode.best.required: 7.808
      requirements.datasetReadPerGpu.best.required: 0.976
      requirements.datasetIops.best.required: 59570    # 62.464 GB/s / 1 MiB
      requirements.datasetMetadataOps.best.required: 244   # / 256 MB
      figures.datasetTotalIops: 59814
      findings[id=demand-assumed].message: sized for 62.46 GB/s
    but:
      - {name: images on A100s, spec: {cluster: {gpu: A100}, dataset: {modality: image}}, expect: {figures.datasetDemand: 6.757}}   # 64 x 0.205 x 0.515
      - {name: volumes on B200s, spec: {cluster: {gpu: B200}, dataset: {modality: volumetric}}, expect: {figures.datasetDemand: 406.66}}   # 64 x 3.177 x 2
      - name: audio, which a bucket can stream, so the guess buys nothing
        spec: {dataset: {modality: audio}}
        fires: [demand-assumed]
        quiet: [guess-sizes-storage, demand-assumed-and-bought]
        expect: {figures.datasetDemand: 9.984, "findings[id=demand-assumed].severity": info}   # 64 x 0.156
      - name: at Best, 64 nodes of A100s reading audio are within the table, which then stands
        spec: {tier: best, cluster: {nodes: 64, gpu: A100}, dataset: {modality: audio}}
        quiet: [guideline-below-demand]
        expect:
          figures.datasetDemand: 41.13   # 512 x 0.156 x 0.515, below the table's 60
          requirements.datasetRead.best.required: 82.27
      - name: a profile and a margin of its own
        spec: {training: {readPerGpu: 100 MB/s, safetyFactor: 1.1}}
        fires: [demand-from-profile, guideline-below-known-demand]
        quiet: [demand-assumed]
        alarms: []
        expect:
          requirements.datasetRead.good.required: 7.04   # 64 x 0.1 x 1.1
          requirements.datasetRead.best.required: 7.04
          findings[id=guideline-below-demand].severity: info
      - name: links that are too slow are not fixed by more nodes
        spec: {cluster: {network: 25 Gbps}}
        fires: [network-limit]
        expect:
          findings[id=network-limit].fix: more compactly. Otherwise   # Good needs 4.685 GB/s a node, so no tier helps
          predictions.best.dataWait: 0.19954   # 1 - 3.125 / 3.904

  - name: photos from four workers a GPU
    spec:
      cluster: {nodes: 4}
      dataset: {modality: image, size: 5 TB, fileSize: 110 kB, sampleSize: 110 kB}
      training: {samplesPerSecondPerGpu: 2000, workersPerGpu: 4, samplesPerSecondPerWorker: 150}
    fires: [demand-from-samples, workers-needed, workers-running, loader-cpu-bound, feed-from-loader, small-files, small-read-bursts,
            tail-latency, dataset-latency-load]
    quiet: [samples-without-a-size, too-few-cpus]
    expect:
      figures.datasetDemand: 7.04          # 32 x 2,000 x 110 kB
      figures.workersPerGpuNeeded: 14      # ceil(2,000 / 150)
      figures.datasetBurstIops: 320000     # 64,000 x 5
      figures.tailLatencyTarget: 0.001
      requirements.datasetMetadataOps.better.required: 96000
      placements.dataset.needs.latency: 0.0013333   # 128 requests in flight / 96,000
      predictions.best.dataWait: 0.7       # 1 - 4 x 150 / 2,000
      predictions.best.dataWait.limit: loader
    but:
      - name: 13 workers are one too few
        spec: {training: {workersPerGpu: 13}}
        fires: [loader-cpu-bound]
        expect: {predictions.best.dataWait: 0.025, figures.datasetBurstIops: 832000}
      - name: 14 are enough
        spec: {training: {workersPerGpu: 14}}
        quiet: [loader-cpu-bound]
        expect: {predictions.best.dataWait: 0}
      - name: 14 on two CPUs a GPU run two at a time
        spec: {cluster: {cpusPerNode: 16}, training: {workersPerGpu: 14}}
        fires: [loader-cpu-bound, free-workers-by-cpus]
        quiet: [too-few-cpus, free-workers-assumed]
        expect: {figures.workersPerGpuRunning: 2, predictions.best.dataWait: 0.85}
      - name: under two CPUs a GPU
        spec: {cluster: {cpusPerNode: 15}}
        fires: [too-few-cpus]
        expect:
          findings[id=too-few-cpus].message: 15 CPUs for 8 GPUs
      - name: a loader that is not described has eight workers
        spec: {training: {workersPerGpu: null, samplesPerSecondPerWorker: null}}
        fires: [workers-default, dataset-latency-for-assumed-workers]
        quiet: [workers-needed, workers-from-their-rate, feed-from-loader, dataset-latency-load]
        expect: {predictions.good.dataWait: 0, placements.dataset.needs.latency: 0.0026667}   # 256 in flight / 96,000
      - name: one whose rates are stated has enough
        spec: {training: {workersPerGpu: null}}
        fires: [workers-from-their-rate]
        quiet: [workers-default]
        expect: {"assumptions[field=training.workersPerGpu]": "14", predictions.good.dataWait: 0}
      - name: with larger files and no sample size the benchmark's rate stands
        spec: {dataset: {sampleSize: null, fileSize: 1 MB}}
        fires: [samples-without-a-size]
        quiet: [demand-from-samples]
        expect: {figures.datasetDemand: 6.56}   # 32 x 0.205
      - {name: files just under 1 MB, spec: {dataset: {fileSize: 999 kB}}, fires: [small-files, small-read-bursts]}
      - name: files of 1 MB
        spec: {dataset: {fileSize: 1 MB}}
        quiet: [small-files, small-read-bursts, tail-latency, dataset-latency-load]

  - name: each small image is one sample
    spec:
      cluster: {nodes: 8}
      dataset: {modality: image, files: 400M, size: 44 TB}
      training: {samplesPerSecondPerGpu: 1200}
    fires: [sample-is-a-small-file]
    quiet: [samples-without-a-size]
    expect: {figures.datasetDemand: 8.448}   # 64 x 1,200 x 110 kB
    but:
      - {name: a shard is not, spec: {dataset: {files: 100K}}, quiet: [sample-is-a-small-file], fires: [samples-without-a-size]}
      - name: a stated size stands
        spec: {dataset: {sampleSize: 55 kB}}
        quiet: [sample-is-a-small-file]
        expect: {figures.datasetDemand: 4.224}
