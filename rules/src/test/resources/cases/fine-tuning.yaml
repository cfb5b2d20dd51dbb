# A fine-tune reads its base model once, and saves weights, an adapter or its whole state.
cases:
  - name: a full fine-tune of 70B
    spec: {model: {parameters: 70B}, cluster: {nodes: 4}, fineTuning: {}}
    fires: [fine-tuning-precision-default, base-model-size, checkpoint-size-of-tuned-weights, fine-tuning-read-write,
            tuned-checkpoints-needed, fine-tuning-load, fine-tune-may-save-its-optimizer]
    quiet: [checkpoint-size-from-parameters, checkpoints-needed, checkpoint-write-sync, checkpoint-read, save-load,
            checkpoint-size-assumed, base-model-master-copy]
    alarms: [checkpoint-size-assumed]
    expect:
      figures.checkpointSize: 280
      requirements.fineTuningReadWrite.better.guideline: 16.667   # as misprinted
      requirements.fineTuningReadWrite.better.required: 18.667    # (280 + 280) / 30
      placements.checkpoints.needs.capacity: 1750                 # (4 x 280 + 280) / 0.8
    but:
      - name: that saves its optimizer
        spec: {fineTuning: {checkpoint: {optimizer: adamw-mixed}}}
        fires: [checkpoint-size-from-parameters, checkpoint-write-sync, checkpoint-read]
        quiet: [checkpoint-size-of-tuned-weights, fine-tune-may-save-its-optimizer]
        expect:
          figures.checkpointSize: 980
          requirements.checkpointWrite.good.derived: 5.444   # 980 / 180
          requirements.fineTuningReadWrite.good.derived: 9.333
      - name: through an adapter in bf16
        spec: {fineTuning: {adapterParameters: 500M, precision: bf16}}
        quiet: [fine-tune-may-save-its-optimizer]
        expect:
          figures.checkpointSize: 1
          requirements.fineTuningReadWrite.better.derived: 4.7   # (140 + 1) / 30
      - name: on one node's NVMe
        spec: {cluster: {nodes: 1, localNvme: 8 TB}}
        fires: [base-model-master-copy]
        expect: {placements.checkpoints.storageKind: local-nvme, figures.archiveCapacity: 560}   # one save and the base
      - name: with a checkpoint size and no model
        spec: {model: null, fineTuning: {checkpoint: {size: 200 GB}}}
        quiet: [fine-tuning-precision-default, base-model-size, fine-tuning-read-write, fine-tuning-load, tuned-checkpoints-needed]
        expect: {requirements.checkpointWrite.good.derived: 1.111}   # 200 / 180
      - name: on a storage that writes at a third of its read rate
        storage: [{name: fs, roles: [checkpoints], storageKind: shared-filesystem, capacity: 10 TB, read: 30 GB/s, write: 10 GB/s}]
        expect:
          checks[id=fineTuningReadWrite].provided: 15   # 560 / (280 / 30 + 280 / 10)
          checks[id=fineTuningReadWrite].status: warn
          achievedTier: good
