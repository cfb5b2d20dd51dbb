# A video model that reads its data five times, on nodes with NVMe to cache it.
name: video-diffusion
labels:
  team: vision
model:
  parameters: 8B
cluster:
  nodes: 16
  instanceType: p5.48xlarge
dataset:
  modality: video
  size: 200 TB
  fileSize: 1 GB
training:
  epochs: 5
  readPerGpu: 400 MB/s
