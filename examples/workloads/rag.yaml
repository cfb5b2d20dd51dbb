# A vector index on disk for retrieval-augmented generation.
name: docs-search
rag:
  vectors: 100M
  dimensions: 1024
  queriesPerSecond: 300
