# A chat service that adds four replicas at a time, and must load them within two minutes.
name: chat-70b
model:
  preset: llama-3.1-70b
cluster:
  gpu: H100
  network: 100 Gbps
inference:
  replicas: 20
  startingTogether: 4
  startup: 25s
  loadWithin: 2m
  publicResults: true
  resultsSize: 2 TB
