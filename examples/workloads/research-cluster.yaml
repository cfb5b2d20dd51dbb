# A research cluster: one pre-training run, a sweep of 24 small runs and 40 people share its storage.
name: research
cluster: {nodes: 128, instanceType: p5.48xlarge}
workloads:
  - name: pretrain
    model: {preset: llama-3.1-70b}
    cluster: {nodes: 64}
    dataset: {name: web, size: 60 TB}
    training: {}
  - name: sweep
    count: 24
    inStep: true
    model: {parameters: 8B}
    cluster: {nodes: 2}
    dataset: {name: web}
    training: {}
users: {count: 40, home: 200 GB, files: 500K}
growth: {perYear: 0.5, over: 2 years}
