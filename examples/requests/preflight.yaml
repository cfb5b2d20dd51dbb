# Is 1,200 GiB of Lustre enough for the checkpoints of a 70B run? It is not.
workload:
  model: {parameters: 70B}
  cluster: {nodes: 8, instanceType: p5.48xlarge}
  training: {}
storage:
  - name: scratch
    roles: [checkpoints]
    resource: aws_fsx_lustre_file_system
    attributes:
      deployment_type: PERSISTENT_2
      storage_capacity: 1200
      per_unit_storage_throughput: 500
