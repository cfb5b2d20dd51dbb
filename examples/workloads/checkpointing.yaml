# A month of pre-training on 2,048 GPUs, saving in the background.
name: frontier-405b
model:
  preset: llama-3.1-405b
cluster:
  nodes: 256
  gpu: H200
  hostMemory: 2 TB
  network: 200 Gbps
  rdma: true
dataset:
  size: 60 TB
training:
  duration: 30 days
  checkpoint:
    mode: async
    interval: 15m
    keep: 4
    archiveEvery: 1 day
