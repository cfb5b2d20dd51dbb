# Tokenising a web crawl on CPU nodes, to be done in two days.
name: crawl-tokenise
dataset:
  modality: text
  size: 40 TB
preparation:
  expansion: 2.7
  scratchCopies: 1
  cpuNodes: 20
  deadline: 2 days
