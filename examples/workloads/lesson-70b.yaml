# A 70B pre-training run on three servers, with its measured token rate.
name: llama70
model:
  parameters: 70B
cluster:
  nodes: 3
  gpu: H100
dataset:
  size: 60 TB
training:
  tokensPerSecond: 22964
  checkpoint:
    optimizer: adamw-mixed
    interval: 913s   # every 20 steps
