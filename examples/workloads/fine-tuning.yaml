# A LoRA fine-tune on one node.
name: support-lora
model:
  preset: llama-3.1-8b
cluster:
  nodes: 1
  localNvme: 7.68 TB
dataset:
  size: 20 GB
fineTuning:
  adapterParameters: 42M
  epochs: 3
